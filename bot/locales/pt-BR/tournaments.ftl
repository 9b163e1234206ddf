ending-called-off = O torneio não precisa mais desta mesa, então ela fechou sem resultado.
