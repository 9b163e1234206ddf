## Table rules. Each has a label, a line of at most 100 characters, and a name in slash commands.

option-target = Până la { $value }
option-target-about = Scorul cu care se câștigă partida.
argument-target = țintă
option-any_answers = Răspunde orice adversar
option-any_answers-about = Strigarea e pentru toată echipa adversă, iar primul răspuns rămâne.
argument-any_answers = răspunde_oricine
option-clean_pack = Pachet redus
option-clean_pack-about = Fără 4, 5, 6 și 7. La Mineiro rămân manilhas.
argument-clean_pack = pachet_redus
option-open_iron = Rundă de fier pe văzute
option-open_iron-about = În runda de fier îți vezi cărțile.
argument-open_iron = fier_pe_văzute
option-plain_ties = Egalitate simplă
option-plain_ties-about = Cine a strigat truco nu pierde runda la egalitate.
argument-plain_ties = egalitate_simplă
option-no_flor = Fără flor
option-no_flor-about = Trei cărți de o culoare nu sunt flor: cele mai bune două contează la envido.
argument-no_flor = fără_flor
option-falta_wins = Falta timpurie câștigă partida
option-falta_wins-about = Cât nimeni nu e la jumătate, un falta envido acceptat e pe partidă. Nu și la jocul până la 15.
argument-falta_wins = falta_câștigă
option-drop_costs_envido = Ieșitul devreme costă 1 în plus
option-drop_costs_envido-about = Echipa care iese cât încă se putea striga envido dă 1 punct în plus.
argument-drop_costs_envido = ieșirea_costă_envido
option-pica_pica = Pica-pica
option-pica_pica-about = În șase: la mijlocul partidei, fiecare a doua rundă înseamnă trei dueluri, unu la unu.
argument-pica_pica = pica_pica
option-two_clear = La două puncte diferență
option-two_clear-about = Ca să câștigi, trebuie să ai și 2 puncte peste toți ceilalți.
argument-two_clear = la_două_diferență
option-signals-off = Fără semne
option-all_play_first-off = Se poate zice pas în prima rundă
option-deal_limit-about = Jocul se oprește după atâtea runde; 0 înseamnă fără limită.
argument-deal_limit = limită_de_runde

## The same at more length, for `/rules`. Each follows its rule's label and a colon.

rules-option-target = Scorul cu care se câștigă. Îl înlocuiește pe cel obișnuit peste tot în aceste pagini.
rules-option-any_answers = Orice adversar rămas în rundă poate răspunde la truco sau envido, iar primul răspuns rămâne. La o ridicare răspunde toată echipa.
rules-option-clean_pack = Se scot cărțile de la 4 la 7. La Paulista, dacă se întoarce un 3, manilhas sunt damele; la Mineiro rămân 4♣, 7♥ și 7♦.
rules-option-open_iron = În runda de fier îți vezi cărțile. Restul diferă de la masă la masă: aici tot fără strigări, cărți cu fața în jos sau semne.
rules-option-plain_ties = { option-plain_ties-about }
rules-option-no_flor = Trei cărți de o culoare nu sunt flor. La envido fac 20 plus cele mai bune două.
rules-option-falta_wins = Cât ambele echipe au sub jumătate din țintă, cine câștigă un falta envido acceptat câștigă partida. Niciodată la jocul până la 15 sau într-un duel.
rules-option-drop_costs_envido = Dacă ultimul jucător al unei echipe iese în prima mână, fără flor, fără envido strigat și fără truco acceptat, ceilalți primesc 1 în plus.
rules-option-pica_pica = În șase. De când echipa care conduce are 5 și până îi mai lipsesc 5, fiecare a doua rundă înseamnă trei dueluri dintr-o singură împărțire. Începând de la primul loc, fiecare joacă o rundă întreagă cu cel din față, fără semne, și punctează pentru echipa lui. Detaliile diferă de la masă la masă: aici, într-un duel, cât lipsește până la victorie se socotește 6.
rules-option-two_clear = { option-two_clear-about }

## Other numbers of seats, for `/rules`: a family's text, then a style's.

rules-title-sizes = Mese de alte mărimi
rules-title-table-rules = Reguli la alegerea mesei
rules-title-this-table = Masa aceasta
rules-table-intro = Dacă paginile următoare spun altceva, aici se joacă așa:
rules-truco-for-2 = Mano a mano. Fiecare e o echipă întreagă: nu sunt semne, iar dacă renunți la rundă hotărăști singur.
rules-truco-for-6 = Două echipe de câte trei, așezate alternativ. Ce se spune despre partener e valabil pentru amândoi: semnul ajunge la ambii.
rules-cruce-for-2 = Fiecare pe cont propriu, cu opt cărți și un talon de opt. După fiecare mână trag amândoi; diferă de la masă la masă, iar aici trage întâi cine a luat-o. Cât mâna începe cu cărți în talon, pui orice; apoi revin obligațiile. Sunt douăsprezece mâini.
rules-cruce-for-3 = Fiecare pe cont propriu, cu opt cărți. Cine licitează și cade pierde cât a licitat, iar ceilalți scriu la fiecare 33 împlinite. Câștigă scorul cel mai mare când atinge ținta; la egalitate se joacă mai departe.
