ending-called-off = Turneul nu mai are nevoie de această masă, așa că s-a închis fără rezultat.
