"""A slow, plain scorer that shares nothing with the real one. Tiles are strings such as "5p"."""

from collections import Counter

KINDS = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 8 if suit == "z" else 10)]
MAJORS = {kind for kind in KINDS if kind[0] in "19" or kind[1] == "z"}
WINDS, DRAGONS = KINDS[27:31], KINDS[31:]
SETS = [(kind,) * 3 for kind in KINDS] + [
    tuple(f"{low + step}{suit}" for step in range(3)) for suit in "mps" for low in range(1, 8)
]


def spell(text):
    tiles, ranks = [], ""
    for sign in text:
        if sign.isdigit():
            ranks += sign
        else:
            tiles, ranks = tiles + [rank + sign for rank in ranks], ""
    return tiles


def splits(tiles):
    for pair in sorted({tile for tile in tiles if tiles.count(tile) > 1}):
        for sets in _sets(Counter(tiles) - Counter([pair, pair])):
            yield [*sets, (pair, pair)]


def _sets(held):
    if not held:
        yield []
        return
    lowest = min(held, key=KINDS.index)
    for group in SETS:
        if group[0] == lowest and Counter(group) <= held:
            for rest in _sets(held - Counter(group)):
                yield [group, *rest]


def value(case, rules):
    """(limit hand, uncapped value, doubles) of the best reading."""
    hand, win, drawn = spell(case["hand"]), case["win"], case["from"] == "wall"
    melds = [(tuple(spell(meld["tiles"])), meld["kind"] == "concealed-kong") for meld in case["melds"]]
    held = hand + [tile for tiles, _ in melds for tile in tiles]
    waits = [kind for kind in KINDS if held.count(kind) < 4 and any(splits([*hand, kind]))]
    points = 20 + 2 * drawn + 2 * (len(waits) == 1) + 10 * all(hidden for _, hidden in melds)
    return max(
        _reading(melds + [(g, drawn or i != last) for i, g in enumerate(groups)], points, case, rules)
        for groups in splits([*hand, win])
        for last in range(len(groups))
        if win in groups[last]
    )


def _reading(groups, points, case, rules):
    tiles = {tile for group, _ in groups for tile in group}
    pair = groups[-1][0][0]
    triplets = [(group, hidden) for group, hidden in groups[:-1] if group[0] == group[1]]
    alike = [group[0] for group, _ in triplets]
    lucky = DRAGONS + [WINDS["ESWN".index(case[key])] for key in ("seat", "round") if rules.winds_score]
    for group, hidden in triplets:
        kong = len(group) == 4 and not rules.kong_scores_as_pung
        points += 2 * (2 if hidden else 1) * (2 if group[0] in MAJORS else 1) * (4 if kong else 1)
    points += 2 * lucky.count(pair)
    hidden, dragons = sum(hidden for _, hidden in triplets), len(set(alike) & set(DRAGONS))
    suits = {tile[1] for tile in tiles}
    sets = [group for group, _ in groups]
    early = bool({"dealt-hand", "first-turn", "first-discard"} & set(case["flags"]))
    bonus = {int(tile[0]) for tile in spell(case.get("bonus", ""))}
    own = "ESWN".index(case.get("seat", "E")) + 1
    doubles = sum(
        [
            sum(lucky.count(kind) for kind in alike),
            dragons == 2 and pair in DRAGONS,
            len(triplets) == 4,
            (hidden >= 3) * rules.concealed_triplet_doubles,
            bool(case["flags"]) and not early,
            any(all(tuple(spell(run + suit)) in sets for run in ("123", "456", "789")) for suit in "mps"),
            points == 20,
            not tiles & MAJORS,
            all(set(group) & MAJORS for group in sets),
            len(suits) == 2 and "z" in suits,
            4 * (len(suits) == 1 and "z" not in suits),
            *(wanted <= bonus for wanted in ({own, own + 4}, {1, 2, 3, 4}, {5, 6, 7, 8})),
        ]
    )
    terminals = tiles <= MAJORS and "z" not in suits
    limit = early or terminals or hidden == 4 or suits == {"z"} or dragons == 3 or set(alike) == set(WINDS)
    return limit, (points + 4 * len(bonus)) * 2**doubles, doubles
