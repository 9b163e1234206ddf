## Table rules. Each has a label, a line of at most 100 characters, and a name in slash commands.

option-target = To { $value }
option-target-about = The score that wins the match.
argument-target = target
option-any_answers = Any opponent answers
option-any_answers-about = A call goes to the whole other team, and the first answer stands.
argument-any_answers = any_answers
option-clean_pack = Clean pack
option-clean_pack-about = No 4s, 5s, 6s or 7s. Mineiro keeps its manilhas.
argument-clean_pack = clean_pack
option-open_iron = Open iron hand
option-open_iron-about = In an iron hand you see your own cards.
argument-open_iron = open_iron
option-plain_ties = A tie is just a tie
option-plain_ties-about = Whoever called truco doesn't lose the hand for tying.
argument-plain_ties = plain_ties
option-no_flor = No flor
option-no_flor-about = Three of a suit are no flor: the best two count for envido.
argument-no_flor = no_flor
option-falta_wins = An early falta wins the match
option-falta_wins-about = Until a team is halfway, an accepted falta envido is for the match. Not in a match to 15.
argument-falta_wins = falta_wins
option-drop_costs_envido = Dropping early costs 1 more
option-drop_costs_envido-about = A team that drops while envido could still be called gives away 1 more.
argument-drop_costs_envido = drop_costs_envido
option-pica_pica = Pica-pica
option-pica_pica-about = For six: in mid-match, every other hand is three duels, one against one.
argument-pica_pica = pica_pica
option-two_clear = Win by two
option-two_clear-about = The winner must also lead everybody else by 2.
argument-two_clear = two_clear
option-signals-off = No signals
option-all_play_first-off = Passing is allowed in the first deal
option-deal_limit-about = Stop after this many deals; 0 for no limit.
argument-deal_limit = deal_limit

## The same at more length, for `/rules`. Each follows its rule's label and a colon.

rules-option-target = The score that wins. Read it wherever these pages name the usual one.
rules-option-any_answers = Any opponent still in may answer a truco or an envido, and the first answer stands. A raise goes back to the whole team.
rules-option-clean_pack = The 4s to 7s are taken out. In Paulista a turned 3 makes queens the manilhas; Mineiro keeps its 4♣, 7♥ and 7♦.
rules-option-open_iron = You see your cards in an iron hand. Tables differ on the rest: here it still has no calls, face-down cards or signals.
rules-option-plain_ties = { option-plain_ties-about }
rules-option-no_flor = Three cards of a suit are no flor. Their envido is 20 plus the best two.
rules-option-falta_wins = While both teams have less than half the target, whoever wins an accepted falta envido wins the match. Never in a match to 15, or in a duel.
rules-option-drop_costs_envido = If a team's last player drops in round one, with no flor, no envido called and no truco accepted, the others score 1 more.
rules-option-pica_pica = For six. From when the leaders have 5 until they are within 5 of winning, every other hand is three duels from one deal. From the lead seat on, each pair of opposite seats plays a whole hand alone, with no signals, and scores for its teams. Tables differ on the details: here, what the leaders lack counts as 6 in a duel.
rules-option-two_clear = { option-two_clear-about }

## Other numbers of seats, for `/rules`: a family's text, then a style's.

rules-title-sizes = Other table sizes
rules-title-table-rules = Rules that a table may choose
rules-title-this-table = This table
rules-table-intro = Where the next pages say otherwise, these hold here:
rules-truco-for-2 = Mano a mano. Each of you is a whole team, so there are no signals, and giving up the hand is yours alone to decide.
rules-truco-for-6 = Two teams of three, seated alternately. What is said of a partner holds for both: a signal reaches the two of them.
rules-cruce-for-2 = Each plays alone, with eight cards and a stock of eight. After a trick both draw a card; tables differ, and here its winner draws first. While a trick begins with cards in the stock, any card may be played; then the usual duties return. There are twelve tricks.
rules-cruce-for-3 = Each plays alone, with eight cards. A bidder who falls short loses the bid, and everybody else scores for each full 33. The one highest score wins once it reaches the target; if it is shared, play goes on.
