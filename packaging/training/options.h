// What each of seat 0's moves is worth before the network corrects it. Mirrors bots/expert/judge.py.
#pragma once
#include "prospects.h"

constexpr float LOST_TO_DRAGONS = .22;

struct Option {
    Move move;
    float worth, chance;  // `chance` is the sum in the plain style
    Counts counts;
    Melds melds;
    int discard;  // or -1
    float waited;
};
using Options = List<Option, 20>;

class Judge {
public:
    Judge(const Table& table, Appraiser& appraiser) : table(table), appraiser(appraiser), reading(appraiser.reading) {}

    // Every move but a win, the best first.
    Options options() {
        Options found;
        if (table.phase == TURN) found = discards(table.players[0].hand, table.players[0].melds);
        for (Move move : table.legal(0)) {
            if (move.action == PASS) found.add(await_draw(move, table.turn / 3.f));
            if (move.action == KONG) found.add(kong(move));
            if (move.action == PUNG || move.action == CHOW) found.add(claim(move));
        }
        std::stable_sort(found.begin(), found.end(), better);
        return found;
    }

private:
    const Table& table;
    Appraiser& appraiser;
    const Reading& reading;

    // Rounding must not reorder moves that are equally good.
    static bool better(const Option& one, const Option& other) { return one.worth > other.worth * 1.000005f; }

    float kept(int tile) const {
        int stage = std::min(appraiser.away, 3);
        auto [win, pung, chow] = reading.dangers[tile];
        float lost_to_meld = (stage < 2 ? .08f : 0) + LOST_TO_DRAGONS * (tile >= DRAGONS);
        return std::max(0.f, 1 - win * (stage < 3 ? .9f : .1f) - (pung + chow) * lost_to_meld);
    }

    Options discards(const Counts& counts, const Melds& melds) {
        Prospects sums = appraiser.sums(counts, melds);
        Options found;
        int away = std::max(1, distance(counts)), useful[KINDS]{}, most = 1;
        for (uint8_t tile = 0; tile < KINDS; tile++) {
            if (!counts[tile]) continue;
            Counts left = changed(counts, tile, -1);
            if (distance(left) == away) {
                useful[tile] = 4;
                for (int kind : tiles_in(useful_tiles(left))) useful[tile] += reading.unseen[kind];
                most = std::max(most, useful[tile]);
            }
            found.add({{DISCARD, tile},
                       appraiser.worth(sums.after[tile]) * kept(tile),
                       sums.after[tile][PLAIN],
                       left,
                       melds,
                       tile,
                       0});
        }
        for (Option& option : found)
            option.worth *= useful[option.discard] ? std::pow(float(useful[option.discard]) / most, .12f) : .95f;
        return found;
    }

    Option claim(Move move) {
        Counts counts = table.counts_after(0, move);
        Options found = discards(counts, table.melds_after(0, move));
        Option best = *std::min_element(found.begin(), found.end(), better);
        best.move = move;
        if (distance(counts) >= appraiser.away) best.worth *= appraiser.style.idle_claim;
        return best;
    }

    Option kong(Move move) {
        Option option = await_draw(move, 1);
        if (option.melds.size == table.players[0].melds.size) option.worth *= 1 - reading.dangers[move.tile].win;
        return option;
    }

    Option await_draw(Move move, float waited) {
        Counts counts = table.counts_after(0, move);
        Melds melds = table.melds_after(0, move);
        Lanes whole = appraiser.sums(counts, melds).whole;
        float all_kept = 0, kinds = 0;
        for (int tile = 0; tile < KINDS; tile++)
            if (table.players[0].hand[tile]) all_kept += kept(tile), kinds++;
        float worth = appraiser.worth(whole) * (1 + .7f * waited / (reading.turns + 1)) * all_kept / kinds;
        return {move, worth, whole[PLAIN], counts, melds, -1, waited};
    }
};
