ending-called-off = El torneo ya no necesita esta mesa, así que cerró sin resultado.
