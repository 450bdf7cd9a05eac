// The weights of unfinished groups and of finished hands. Mirrors bots/expert/style.py, pieces.py and payoffs.py.
#pragma once
#include "parts.h"

constexpr float DENIAL = 37.f / 3;

// Two styles are summed side by side: the tuned one, and the plain one that counts only the chance of finishing.
using Lanes = float __attribute__((vector_size(8)));
constexpr Lanes NONE{0, 0}, ONE{1, 1};
constexpr int TUNED = 0, PLAIN = 1;

struct Style {
    float power, step, step_by_time, detour, detour_by_time, worth, worth_by_time,
        chow_claims = 1, pung_claims = 1, honour_claims = 1, one_sided = 1, chow_from_single = 1, pung_from_single = 1,
        pair_from_single = 1, dragons = 1, concealed = 1, bare_twenty = 1, one_suit = 1, four_triplets = 1,
        all_simples = 1, idle_claim = 1;
};
constexpr Style PLAIN_STYLE{0, 1, 0, 1, 0, 1, 0};
constexpr Style STYLES[] = {
    {1.8, 1.2, 1, .6, 1, 1.17, .1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1.5, 1, 1, .95},
    {2.9, .31, .8, .42, .5, 2.15, .95, .81, .66, .4, .63, 1.1, 1, .64, 1.26, 1.1, 1.07, 2.14, 1.48, 1.38, .93},
    {2.4, .88, 2, .5, .9, 1.47, 0, 1.17, .67, .27, .38, 1.46, .69, .65, 1.53, 1.15, .63, 4.75, 1.26, 2.58, .64},
};

struct Ways {
    Lanes a = NONE, b = NONE, c = NONE, d = NONE, e = NONE, f = NONE;  // as in bots/expert/ways.py
    Ways operator*(const Ways& o) const {
        return {a * o.a, b * o.b, c * o.a + a * o.c, d * o.b + b * o.d, e * o.a + a * o.e, f * o.b + b * o.f};
    }
    void operator+=(const Ways& o) { a += o.a, b += o.b, c += o.c, d += o.d, e += o.e, f += o.f; }
    Lanes dot(const Ways& o) const { return a * o.a + b * o.b + c * o.c + d * o.d + e * o.e + f * o.f; }
    // With these as the gains of a product, those of one factor.
    Ways through(const Ways& o) const {
        return {a * o.a + c * o.c + e * o.e, b * o.b + d * o.d + f * o.f, c * o.a, d * o.b, e * o.a, f * o.b};
    }
};

class PieceWays {
public:
    PieceWays(const Reading& reading, const Style& style, Lanes unit) : reading(reading), style(style), unit(unit) {}

    const Ways& of(int suit, Piece piece) {
        Ways& found = ways[suit][piece.index()];
        if (!std::exchange(known[suit][piece.index()], true))
            for (int lane : {TUNED, PLAIN}) weigh(piece, 9 * suit, lane, found);
        return found;
    }

private:
    const Reading& reading;
    const Style& style;
    Lanes unit;
    static inline thread_local Ways ways[4][Piece::COUNT];  // shared, so one appraiser at a time
    bool known[4][Piece::COUNT]{};

    float correction(const Style& style, Group group, const List<int, 2>& missing) const {
        bool single = missing.size == 2;
        if (group.shape == PAIR) return style.pair_from_single;
        if (group.shape == CHOW_SET)
            return single ? style.chow_from_single : is_two_sided(group.tile, missing[0]) ? 1 : style.one_sided;
        int copies = reading.unseen[group.tile];
        float twice = style.pung_from_single * std::max(0, copies - 1) / std::max(1, 2 * copies);
        return (single ? twice : 1) * (group.tile >= DRAGONS ? style.dragons : 1);
    }

    void weigh(Piece piece, int start, int lane, Ways& out) const {
        const Style& own = lane == TUNED ? style : PLAIN_STYLE;
        Group group = piece.group(start);
        auto missing = piece.missing(start);
        auto factor = [&](bool concealed) {
            int points = Group{group.shape, group.tile, concealed}.points();
            return points && own.power ? std::pow(1 + points / 46.f, own.power) : 1;
        };
        float drawn = factor(true), claimed = factor(false), offered = 0, last = 0, bare = 0;
        float chance = missing.size ? correction(own, group, missing) : 1;
        for (int tile : missing) {
            float discarded = reading.offered[tile] / reading.wall[tile], late = 3 * std::pow(discarded, .8f);
            chance *= unit[lane] * reading.unseen[tile] * reading.wall[tile];
            offered += discarded / missing.size;
            last += drawn + claimed * late;
            bare += late * (piece.wide || (group.shape == CHOW_SET && is_two_sided(group.tile, tile)));
        }
        if (group.tile >= HONOURS) offered *= own.honour_claims;
        float melded = offered * (group.shape == PUNG_SET ? claimed * 3 * own.pung_claims
                                                          : own.chow_claims * (group.shape == CHOW_SET));
        out.a[lane] = chance * (drawn + melded);
        out.b[lane] = chance * drawn;
        out.c[lane] = out.d[lane] = chance * last;
        out.e[lane] = out.f[lane] = chance * bare;
    }
};

// What a unit of each way adds to the sum, by the traits of the concealed groups.
class Payoffs {
public:
    Payoffs(const Style& style, const Melds& melds) : style(style), concealed(all_concealed(melds)) {
        for (Group meld : melds) melded = join(melded, traits_of(meld)), usual += meld.points();
        known = &cache[(usual * 2 + concealed) * 3 + (&style - STYLES)];
    }

    const Ways& of(int own) {
        int traits = join(own, melded);
        Ways& payoff = (*known)[SORTS[traits]];
        if (!payoff.c[PLAIN]) payoff = work_out(traits);
        return payoff;
    }

private:
    using BySort = std::array<Ways, 16 * (LIMIT_DOUBLES + 1)>;
    static inline thread_local std::unordered_map<int, BySort> cache;
    // Traits of one sort pay alike.
    static inline const std::vector<uint8_t> SORTS = [] {
        std::vector<uint8_t> sorts;
        for (int traits = 0; traits < ALL_TRAITS; traits++)
            sorts.push_back(16 * doubles_of(traits) + 8 * (suits_in(traits) == 1) + 4 * !(traits & HAS_CHOW) +
                            2 * !(traits & MAJOR) + !(traits & POINTS));
        return sorts;
    }();
    const Style& style;
    bool concealed;
    int melded = 0, usual = 22;
    BySort* known;

    Ways work_out(int traits) const {
        float liking = (suits_in(traits) == 1 ? style.one_suit : 1) * (traits & HAS_CHOW ? 1 : style.four_triplets) *
                       (traits & MAJOR ? 1 : style.all_simples);
        auto weight = [&](int points) {
            return liking * std::pow(std::min(LIMIT, points << doubles_of(traits)) + DENIAL, style.power);
        };
        float plain = weight(usual), quiet = concealed ? (weight(usual + 10) - plain) * style.concealed : 0;
        float bare = traits & POINTS ? 0 : (weight(40) - plain) * style.bare_twenty;
        return {NONE, NONE, Lanes{plain, 1}, Lanes{quiet, 0}, Lanes{bare, 0}, Lanes{concealed ? -bare : 0, 0}};
    }
};
