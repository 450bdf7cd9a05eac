// The table as seat 0 reads it. Mirrors bots/expert/reading.py, where the weights are explained.
#pragma once
#include "table.h"

inline int class_of(int tile) { return tile >= HONOURS ? 3 : std::min({tile % 9, 8 - tile % 9, 2}); }
inline bool is_two_sided(int low, int tile) { return (tile == low && low % 9 < 6) || (tile == low + 2 && low % 9 > 0); }

inline List<int, 2> near(int tile, int reach) {
    List<int, 2> tiles;
    if (tile < HONOURS && tile % 9 >= reach) tiles.add(tile - reach);
    if (tile < HONOURS && tile % 9 + reach < 9) tiles.add(tile + reach);
    return tiles;
}

inline bool any_near(const Counts& counts, int tile, int reach) {
    auto tiles = near(tile, reach);
    return std::any_of(tiles.begin(), tiles.end(), [&](int other) { return counts[other]; });
}

struct Danger {
    float win, pung, chow;
};

struct Reading {
    const Table& table;
    Counts unseen, discards[SEATS]{}, let_go{};
    int middles[SEATS]{};
    float turns = 0.5, wall[KINDS], offered[KINDS];
    Danger dangers[KINDS];  // of the tiles held

    explicit Reading(const Table& table) : table(table), unseen(table.unseen(0)) {
        for (auto [seat, tile] : table.discards)
            if (seat) discards[seat][tile]++, let_go[tile]++, middles[seat] += class_of(tile) == 2;
        int made = 0;
        for (int seat = 1; seat < SEATS; seat++) made += table.players[seat].discards_made;
        late = std::min(1.f, made / 24.f);
        for (int tile = 0; tile < KINDS; tile++) {
            for (int low = tile - 2; low <= tile; low++)
                if (starts_chow(low))
                    chows[tile] += unseen[low + (tile == low)] * unseen[low + 2 - (tile == low + 2)] *
                                   (is_two_sided(low, tile) ? 1 : 0.45f);
            wall[tile] = supply(FROM_WALL, tile);
            offered[tile] = supply(FROM_DISCARDS, tile);
            if (table.players[0].hand[tile]) dangers[tile] = danger(tile);
        }
        count_turns();
    }

    bool passed_lately(int tile) const {
        auto last = table.discards.end();
        return std::any_of(last - std::min(SEATS, table.discards.size), last,
                           [=](Discard d) { return d.tile == tile; });
    }

private:
    struct Supply {
        float at_first[4], by_late[4], discarded[2], per_copy[2], per_honour_late, per_discard_near[2], per_chow;
    };
    struct Want {
        float base[4], per_log_way, per_turn, per_meld, per_meld_turn, own_discard, near_own_discard, passed_lately,
            per_middle_discard, per_honour_turn;
    };
    static constexpr Supply FROM_WALL{
        {.16, .19, .24, .2}, {-.11, -.26, -.32, .15}, {.1, .16}, {-.04, -.06}, -.04, {.07, .04}, -.0044},
        FROM_DISCARDS{
            {.51, .07, -.23, .91}, {-.06, .31, .53, -.32}, {.05, -.17}, {-.07, .05}, -.25, {-.02, -.04}, -.012};
    static constexpr Want TO_WIN{{-8.34, -7.74, -7.66, -7.24}, .14, .324, 1.11, -.071, -2.76, -.44, -1.43, .32, -.29},
        TO_PUNG{{-4.46, -4.55, -4.66, -4.41}, 1.04, .086, -.16, -.037, -2.49, -.85, -1.77, .03, .04},
        TO_CHOW{{-4.06, -3.6, -3.49, 0}, .645, .052, -.18, -.037, -3.48, -.52, -.17, 0, 0};
    float late, chows[KINDS]{};

    void count_turns() {
        float odds[SEATS], going = 1;
        for (int seat = 1; seat < SEATS; seat++)
            odds[seat] =
                std::exp(-4.4f + .42f * table.players[seat].discards_made + .75f * table.players[seat].melds.size);
        for (int round = 0; round < table.drawable / SEATS; round++) {
            for (int seat = 1; seat < SEATS; seat++) {
                going *= 1 - (.045f + 3 * .036f) * odds[seat] / (1 + odds[seat]);
                odds[seat] *= 1.665f;
            }
            turns += going;
        }
    }

    float supply(const Supply& source, int tile) const {
        int kind = class_of(tile), honour = tile >= HONOURS;
        float total = source.at_first[kind] + source.by_late[kind] * late + source.per_chow * chows[tile];
        total += (source.per_copy[honour] + source.per_honour_late * late * honour) * (unseen[tile] - 1);
        total += source.discarded[honour] * bool(let_go[tile]);
        for (int reach : {1, 2})
            for (int other : near(tile, reach))
                total += source.per_discard_near[reach - 1] * std::min<int>(2, let_go[other]);
        return std::exp(total);
    }

    Danger danger(int tile) const {
        float left = unseen[tile], pairs = left * (left - 1) / 2, waits = chows[tile] + .5f * pairs + .35f * left;
        return {std::min(1.f, wanted(TO_WIN, tile, waits, 3)), wanted(TO_PUNG, tile, pairs, 3),
                wanted(TO_CHOW, tile, chows[tile], 1)};
    }

    float wanted(const Want& want, int tile, float ways, int last_seat) const {
        if (!ways) return 0;
        float shared =
            want.base[class_of(tile)] + want.per_log_way * std::log(ways) + want.passed_lately * passed_lately(tile);
        float per_turn = want.per_turn + want.per_honour_turn * (tile >= HONOURS), chance = 0;
        for (int seat = 1; seat <= last_seat; seat++) {
            const Counts& own = discards[seat];
            int made = std::min(table.players[seat].discards_made, 12);
            float log_odds = shared + per_turn * made +
                             (want.per_meld + want.per_meld_turn * made) * table.players[seat].melds.size +
                             want.own_discard * bool(own[tile]) +
                             want.near_own_discard * (any_near(own, tile, 1) || any_near(own, tile, 2)) +
                             want.per_middle_discard * std::min(middles[seat], 3);
            chance += 1 / (1 + std::exp(-log_odds));
        }
        return chance;
    }
};
