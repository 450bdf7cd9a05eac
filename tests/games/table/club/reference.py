"""Hong Kong and Classical winners' hands of four sets and a pair, scored plainly from the manual's tables."""

from tests.games.table.reference import DRAGONS, KINDS, MAJORS, WINDS, spell, splits

FLOWERS, SEASONS = {1, 2, 3, 4}, {5, 6, 7, 8}


class Facts:
    """Of one reading: its groups, each with whether it is concealed, and the pair last."""

    def __init__(self, case, groups, finished):
        self.case, self.finished = case, finished
        self.drawn = case["from"] == "wall"
        self.tiles = {tile for group, _ in groups for tile in group}
        self.pair = groups[-1][0][0]
        self.triplets = [(group, hidden) for group, hidden in groups[:-1] if group[0] == group[1]]
        self.alike = {group[0] for group, _ in self.triplets}
        self.hidden = sum(hidden for _, hidden in self.triplets)
        self.kongs = sum(len(group) == 4 for group, _ in groups)
        self.dragons, self.winds = len(self.alike & {*DRAGONS}), len(self.alike & {*WINDS})
        self.lucky = DRAGONS + [WINDS["ESWN".index(case[key])] for key in ("seat", "round")]
        self.closed = all(meld["kind"] == "concealed-kong" for meld in case["melds"])
        suits = {tile[1] for tile in self.tiles}
        self.honours_only = suits == {"z"}
        self.pure = len(suits) == 1 and "z" not in suits
        self.mixed = len(suits) == 2 and "z" in suits
        self.terminals_only = self.tiles <= MAJORS and "z" not in suits
        self.gates = self.pure and sorted(tile[0] for tile in spell(case["hand"])) == [*"1112345678999"]
        self.bonus = {int(tile[0]) for tile in spell(case["bonus"])}
        self.own = "ESWN".index(case["seat"]) + 1


def readings(case):
    melds = [(tuple(spell(meld["tiles"])), meld["kind"] == "concealed-kong") for meld in case["melds"]]
    for groups in splits([*spell(case["hand"]), case["win"]]):
        for last, finished in enumerate(groups):
            if case["win"] in finished:
                own = [(group, case["from"] == "wall" or index != last) for index, group in enumerate(groups)]
                yield Facts(case, melds + own, finished)


def hong_kong(hand):
    if hand.winds == 4 or hand.terminals_only or hand.kongs == 4 or hand.gates:
        return 13
    faan = hand.drawn + (hand.closed and hand.hidden < 4) + (not hand.triplets) + len(hand.case["flags"])
    faan += sum(wind in hand.alike for wind in hand.lucky[3:])
    faan += {3: 8, 2: 5 if hand.pair in DRAGONS else 2}.get(hand.dragons, hand.dragons)
    faan += 6 * (hand.winds == 3 and hand.pair in WINDS)
    faan += 3 * hand.mixed + 7 * hand.pure + 8 * (hand.hidden == 4)
    if hand.tiles <= MAJORS:
        faan += 10 if hand.honours_only else 4
    elif len(hand.triplets) == 4 and hand.hidden < 4:
        faan += 3
    for four, own in ((FLOWERS, hand.own), (SEASONS, hand.own + 4)):
        faan += 2 if four <= hand.bonus else own in hand.bonus
    return min(13, faan + (not hand.bonus))


def classical(hand):
    case, unclaimed = hand.case, hand.closed and hand.drawn
    snake = hand.pure and len(hand.tiles) == 9 and hand.pair[0] in "258"
    if (
        (unclaimed and (hand.pure or len(hand.triplets) == 4))
        or (hand.honours_only or hand.terminals_only or hand.gates)
        or (hand.kongs == 4 or hand.dragons == 3 or hand.winds == 4)
        or hand.tiles <= {*spell("23468s6z")}
        or (snake and {tile[0] for tile in hand.alike} == {"1", "9"})
        or (case["win"], case["flags"]) == ("1p", ["last-tile"])
    ):
        return 500
    concealed = spell(case["hand"])
    held = concealed + [tile for meld in case["melds"] for tile in spell(meld["tiles"])]
    waits = [kind for kind in KINDS if held.count(kind) < 4 and any(splits([*concealed, kind]))]
    from_sets = 2 * hand.lucky.count(hand.pair) + sum(
        2 * (1 + hidden) * (1 + (group[0] in MAJORS)) * (4 if len(group) == 4 else 1)
        for group, hidden in hand.triplets
    )
    points = 20 + from_sets + 4 * len(hand.bonus) + 2 * hand.drawn + 2 * (len(waits) == 1)
    points += (len(hand.finished) == 2) * (4 if hand.pair in MAJORS else 2)
    doubles = [
        sum(kind in hand.alike for kind in hand.lucky),
        *(wanted <= hand.bonus for wanted in ({hand.own, hand.own + 4}, FLOWERS, SEASONS)),
        hand.hidden >= 3,
        hand.dragons == 2 and hand.pair in DRAGONS,
        hand.winds == 3 and hand.pair in WINDS,
        not from_sets,
        len(hand.triplets) == 4,
        unclaimed,
        hand.mixed + 3 * hand.pure,
        hand.tiles <= MAJORS,
        len(case["flags"]),
    ]
    return min(500, points * 2 ** sum(doubles))
