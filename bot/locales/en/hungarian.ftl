# The Hungarian pack, in which Cruce is shown unless a player chooses French suits.

suit-hungarian-h = hearts
suit-hungarian-d = bells
suit-hungarian-s = leaves
suit-hungarian-c = acorns
rank-hungarian-a = ace
rank-hungarian-t = ten
rank-hungarian-k = king
rank-hungarian-q = over-knave
rank-hungarian-j = under-knave
rank-hungarian-9 = nine
pack-hungarian = Hungarian pack
select-pack = Cruce's cards
cruce-pack-hungarian = Cruce: Hungarian pack
cruce-pack-hungarian-about = Hearts, bells, leaves and acorns.
cruce-pack-french = Cruce: French suits
cruce-pack-french-about = Hearts, diamonds, spades and clubs.
