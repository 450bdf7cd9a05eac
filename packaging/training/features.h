// What the network is told about an option. Mirrors bots/expert/features.py and aims.py, in the same order.
#pragma once
#include "options.h"

constexpr int FEATURES = 89;
using Features = std::array<float, FEATURES>;

class Describer {
public:
    // `best` is the option that the sums favour.
    static Features of(const Appraiser& appraiser, const Option& option, const Option& best) {
        Describer describer(appraiser, option);
        describer.table_features();
        describer.move_features(best);
        describer.useful_features();
        describer.group_features();
        describer.aim_features();
        describer.spare_features();
        describer.discard_features();
        return describer.features;
    }

private:
    const Appraiser& appraiser;
    const Reading& reading;
    const Option& option;
    const Counts& counts;
    int away, size = 0;
    Features features{};

    Describer(const Appraiser& appraiser, const Option& option)
        : appraiser(appraiser),
          reading(appraiser.reading),
          option(option),
          counts(option.counts),
          away(distance(counts)) {}

    template <class... Values>
    void put(Values... values) {
        ((features.at(size++) = values), ...);
    }

    void table_features() {
        put(std::log(reading.turns / 5), std::min(reading.table.drawable, 40) / 40. - 1);
        put(appraiser.away <= 1, appraiser.away == 2);
        for (int seat = 1; seat < SEATS; seat++) {
            const Player& player = reading.table.players[seat];
            put(std::min(player.discards_made, 15) / 5. - 1, player.melds.size / 2.,
                std::min(reading.middles[seat], 6) / 3.);
        }
    }

    static float log_worth(const Option& option) { return std::log(option.worth + .1f); }
    static float log_chance(const Option& option) { return std::log(option.chance + 1e-6f); }

    void move_features(const Option& best) {
        Action action = option.move.action;
        put(action == PASS, action == KONG, action == PUNG, action == CHOW, option.waited, away - appraiser.away);
        put(log_worth(option) - 2.5, log_chance(option) / 2 + 1);
        put(std::max(-3.f, 4 * (log_worth(option) - log_worth(best))),
            std::clamp(2 * (log_chance(option) - log_chance(best)), -3.f, 3.f));
        put(away == 1, away == 2, away == 3, away == 4, std::max(0, away - 4));
    }

    void useful_features() {
        float copies = 0, kinds = 0, drawn = 0, offered = 0, pungs = 0, chows = 0, drawn_pay = 0, offered_pay = 0;
        for (int tile : tiles_in(useful_tiles(counts))) {
            int left = reading.unseen[tile];
            if (!left) continue;
            float draws = left * reading.wall[tile], offers = left * reading.offered[tile];
            copies += left, kinds++, drawn += draws, offered += offers;
            pungs += offers * (counts[tile] >= 2);
            Counts with = changed(counts, tile, 1);
            bool chow = false;
            for (int low = tile - 2; low <= tile; low++)
                chow |= starts_chow(low) && with[low] && with[low + 1] && with[low + 2];
            chows += offers * chow;
            if (away == 1) {
                drawn_pay += draws * (Scorer::total(counts, option.melds, tile, true) + DENIAL);
                offered_pay += offers * (Scorer::total(counts, option.melds, tile, false) + DENIAL);
            }
        }
        put(std::log1p(copies) - 2.5, std::log1p(kinds) - 1.5, std::log1p(drawn) - 2.5, std::log1p(offered) - 2.5);
        put(std::log1p(pungs / 2), std::log1p(chows / 4));
        put(drawn_pay ? 2 * std::log(drawn_pay / drawn / 40) : 0,
            drawn_pay ? 2 * std::log(offered_pay / offered / 40) : 0);
    }

    void group_features() {
        int meld_points = 0, chows = 0, doubling = 0;
        for (Group meld : option.melds)
            meld_points += meld.points(), chows += meld.shape == CHOW_SET, doubling += meld.tile >= DRAGONS;
        put(all_concealed(option.melds), option.melds.size / 2., chows > 0, meld_points > 0,
            std::log1p(meld_points / 8.));
        // By sort of tile: simples, terminals, plain honours and those that double.
        float singles[4]{}, pairs[4]{}, pair_copies[4]{}, triplets[4]{};
        for (int tile = 0; tile < KINDS; tile++) {
            int sort = is_major(tile) + (tile >= HONOURS) + (tile >= DRAGONS), left = reading.unseen[tile];
            if (counts[tile] == 1) singles[sort] += left * left / 9.f;
            if (counts[tile] == 2) pairs[sort]++, pair_copies[sort] += left / 2.f;
            if (counts[tile] >= 3) triplets[sort]++;
        }
        singles[0] /= 4;
        triplets[3] += doubling;
        for (int sort = 0; sort < 4; sort++) put(singles[sort], pairs[sort], pair_copies[sort], triplets[sort]);
    }

    // How near the hand is to each pattern that doubles.
    void aim_features() {
        constexpr int NEVER = 20;
        int goal = goal_of(counts), melded = 0, one_suit = NEVER, with_honours = NEVER, straight = NEVER,
            straights[4]{};
        for (Group meld : option.melds)
            melded |= traits_of(meld) & FLAGS, straights[meld.tile / 9] |= meld.straight_bit();
        for (int suit = 0; suit < 3; suit++) {
            if (!(melded & 7 & ~(1 << suit))) {
                with_honours = std::min(with_honours, combined(costs_of(counts, suit), costs_of(counts, 3), goal));
                if (!(melded & HONOUR)) one_suit = std::min<int>(one_suit, costs_of(counts, suit)[goal]);
            }
            int lacking = 0;
            for (int rank = 0; rank < 9; rank++)
                lacking += !counts[9 * suit + rank] && !(straights[suit] >> rank / 3 & 1);
            if (option.melds.size - __builtin_popcount(straights[suit]) <= 1) straight = std::min(straight, lacking);
        }
        Counts simples = counts, sorted = counts;
        int majors = 0;
        for (int tile = 0; tile < KINDS; tile++)
            if (is_major(tile)) majors += std::exchange(simples[tile], 0);
        int all_simples = combined(combined(costs_of(simples, 0), costs_of(simples, 1)), costs_of(simples, 2), goal);
        std::partial_sort(sorted.begin(), sorted.begin() + 5, sorted.end(), std::greater());
        int triplets = std::max(0, 2 - sorted[goal / 2]);
        for (int set = 0; set < goal / 2; set++) triplets += std::max(0, 3 - sorted[set]);
        if (melded & MAJOR) all_simples = NEVER;
        if (melded & HAS_CHOW) triplets = NEVER;
        for (int lacking : {one_suit, with_honours, all_simples, triplets})
            put(2 * std::pow(.5f, float(std::max(0, lacking - away))));
        put(4 * std::pow(.5f, float(straight)), melded & MAJOR ? 0 : 2 * std::pow(.5f, float(majors)));
    }

    // The tiles that the hand can do without: they may yet grow, or else have to be discarded.
    void spare_features() {
        float kinds = 0, win = 0, meld = 0, safest = 1, reach = 0;
        int goal = goal_of(counts);
        for (int tile = 0; tile < KINDS; tile++) {
            if (!counts[tile]) continue;
            Counts left = changed(counts, tile, -1);
            if (combined(combined(costs_of(left, 0), costs_of(left, 1)), combined(costs_of(left, 2), costs_of(left, 3)),
                         goal) > away)
                continue;
            Danger danger = reading.dangers[tile];
            kinds++, win += danger.win, meld += danger.pung + danger.chow, safest = std::min(safest, danger.win);
            reach += reading.unseen[tile];
            for (int gap : {1, 2})
                for (int other : near(tile, gap)) reach += reading.unseen[other];
        }
        float each = std::max(1.f, kinds);
        put(kinds / 4, 3 * std::sqrt(win / each), 4 * meld / each, kinds ? 3 * std::sqrt(safest) : 0, reach / each / 8);
    }

    void discard_features() {
        int tile = option.discard;
        if (tile < 0) return;
        Danger danger = reading.dangers[tile];
        put(10 * danger.win, 6 * danger.pung, 6 * danger.chow, reading.unseen[tile] / 2., reading.passed_lately(tile));
        put(class_of(tile) == 0, class_of(tile) == 1, class_of(tile) == 3, tile >= DRAGONS);
        for (int seat = 1; seat < SEATS; seat++) {
            put(reading.discards[seat][tile] > 0);
            for (int gap : {1, 2, 3}) put(any_near(reading.discards[seat], tile, gap));
        }
    }
};
