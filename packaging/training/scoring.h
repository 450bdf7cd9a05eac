// The total of a winning hand under the quick rules. Mirrors games/table/rules/house/ and bots/expert/traits.py.
#pragma once
#include "distance.h"

constexpr int LIMIT = 500, LIMIT_DOUBLES = 9;  // that many reach the limit from any points

enum Trait {
    HONOUR = 8,
    MAJOR = 16,
    NO_MAJOR = 32,
    HAS_CHOW = 64,
    POINTS = 128,
    STRAIGHT = 256,
    DRAGON_PAIR = 512,
    FLAGS = 1023,
    DRAGON_TRIPLETS = 1 << 10,
    CONCEALED_TRIPLETS = 1 << 13,
    ALL_TRAITS = 1 << 16
};

inline int join(int first, int second) { return first + second - (first & second & FLAGS); }

inline int traits_of(Group group) {
    int traits = 1 << group.tile / 9 | (group.has_major() ? MAJOR : NO_MAJOR), dragon = group.tile >= DRAGONS;
    if (group.shape == CHOW_SET) return traits | HAS_CHOW;
    if (group.shape == PAIR) return traits | dragon * (POINTS | DRAGON_PAIR);
    return traits | POINTS | dragon * DRAGON_TRIPLETS | group.concealed * CONCEALED_TRIPLETS;
}

inline int suits_in(int traits) { return __builtin_popcount(traits % HONOUR); }

inline int doubles_of(int traits) {
    int dragons = traits / DRAGON_TRIPLETS % 8, concealed = traits / CONCEALED_TRIPLETS % 8;
    if (concealed == 4 || dragons == 3 || !suits_in(traits) || !(traits & (HONOUR | NO_MAJOR | HAS_CHOW)))
        return LIMIT_DOUBLES;
    int one_suit = suits_in(traits) > 1 ? 0 : traits & HONOUR ? 1 : 4;
    int doubles = dragons + (dragons == 2 && traits & DRAGON_PAIR) + !(traits & HAS_CHOW) + (concealed >= 3) +
                  bool(traits & STRAIGHT) + !(traits & MAJOR) + !(traits & NO_MAJOR) + one_suit;
    return std::min(doubles, LIMIT_DOUBLES);
}

class Scorer {
public:
    // `standing` is without the winning tile. `doubles` are for the way of going out.
    static int total(const Counts& standing, const Melds& melds, int tile, bool self_drawn, int doubles = 0) {
        Scorer scorer(standing, melds, tile, self_drawn, doubles);
        for (uint8_t pair = 0; pair < KINDS; pair++)
            if (scorer.left[pair] >= 2) scorer.take({PAIR, pair, true});
        return std::min(scorer.best, LIMIT);
    }

private:
    Counts left;
    List<Group, 5> groups;
    int melded, tile, doubles, points, best = 0;
    bool self_drawn;

    Scorer(const Counts& standing, const Melds& melds, int tile, bool self_drawn, int doubles)
        : left(changed(standing, tile, 1)), melded(melds.size), tile(tile), doubles(doubles), self_drawn(self_drawn) {
        Counts held = standing;
        for (Group meld : melds) {
            groups.add(meld);
            for (int place = 0; place < meld.size(); place++) held[meld.at(place)]++;
        }
        int waits = 0;
        for (int wait : tiles_in(useful_tiles(standing))) waits += held[wait] < 4;
        points = 20 + 2 * self_drawn + 2 * (waits == 1) + 10 * all_concealed(melds);
    }

    void take(Group group) {
        for (int place = 0; place < group.size(); place++) left[group.at(place)]--;
        groups.add(group);
        uint8_t low = 0;
        while (low < KINDS && !left[low]) low++;
        if (low == KINDS) score_readings();
        else if (left[low] >= 3) take({PUNG_SET, low, true});
        if (starts_chow(low) && left[low + 1] && left[low + 2]) take({CHOW_SET, low, true});
        groups.size--;
        for (int place = 0; place < group.size(); place++) left[group.at(place)]++;
    }

    void score_readings() {
        for (int finished = melded; finished < groups.size; finished++) {
            if (!groups[finished].holds(tile)) continue;
            int sum = points, traits = 0, straights = 0;
            for (int index = 0; index < groups.size; index++) {
                Group group = groups[index];
                if (index == finished) group.concealed = self_drawn;
                sum += group.points();
                traits = join(traits, traits_of(group));
                straights |= group.straight_bit() << group.tile / 9 * 3;
            }
            if (straights & straights >> 1 & straights >> 2 & 0111) traits |= STRAIGHT;
            best = std::max(best, sum << (doubles + doubles_of(traits) + (sum == 20)));
        }
    }
};
