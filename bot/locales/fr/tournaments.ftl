ending-called-off = Le tournoi n’a plus besoin de cette table : elle a fermé sans résultat.
