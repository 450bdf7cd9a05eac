// The worth of a hand, from the winning hands within reach. Mirrors bots/expert/prospects.py and ways.py.
#pragma once
#include "pieces.h"

struct Prospects {
    Lanes whole{}, after[KINDS]{};
};

class Appraiser {
public:
    const Reading reading;
    const int away;
    const Style& style;

    explicit Appraiser(const Table& table)
        : reading(table),
          away(distance(table.players[0].hand)),
          style(STYLES[std::clamp(away, 1, 3) - 1]),
          time(std::min(reading.turns, 12.f) / 6),
          unseen(std::max(1, size_of(reading.unseen))),
          unit{style.detour * std::pow(time, style.detour_by_time) / unseen, 1 / unseen},
          pieces(reading, style, unit) {}

    float worth(Lanes sums) const {
        float scale = style.worth * std::pow(time, style.worth_by_time) * std::pow(1.16f, std::max(0.f, away - 3.f));
        return scale * std::pow(std::max(0.f, sums[TUNED]), 1 / style.power);
    }

    Prospects sums(const Counts& counts, const Melds& melds) {
        Parts::trim();
        int goal = goal_of(counts), least = std::max(1, distance(counts));
        Costs costs[4];
        for (int suit = 0; suit < 4; suit++) costs[suit] = costs_of(counts, suit);
        Costs half_costs[] = {combined(costs[0], costs[1]), combined(costs[2], costs[3])};
        for (int suit = 0; suit < 4; suit++)
            weigh_suit(counts, melds, suit, least, combined(costs[suit ^ 1], half_costs[suit < 2]));
        for (int half : {0, 1}) {
            for (Row& row : halves[half]) row.clear();
            links[half].clear();
            for (int x = 0; x <= goal; x++)
                for (int y = 0; x + y <= goal; y++)
                    if (!(x & y & 1) &&
                        costs[2 * half][x] + costs[2 * half + 1][y] + half_costs[!half][goal - x - y] <= least + 3)
                        multiply(half, x, y);
        }
        Payoffs payoffs(style, melds);
        for (int share = 0; share <= goal; share++)
            for (Cell& one : halves[0][share])
                for (Cell& two : halves[1][goal - share]) {
                    const Ways& payoff = payoffs.of(join(one.traits, two.traits));
                    one.gains += payoff.through(two.ways);
                    two.gains += payoff.through(one.ways);
                }
        for (int half : {0, 1})
            for (auto [one, two, share, joint] : links[half]) {
                one->gains += halves[half][share][joint].gains.through(two->ways);
                two->gains += halves[half][share][joint].gains.through(one->ways);
            }
        float step = style.step * std::pow(time, style.step_by_time) / unseen;
        return credit(Lanes{std::pow(step / unit[TUNED], float(least)), 1});
    }

private:
    struct Cell {
        int traits;
        Ways ways, gains;
    };
    struct Weighed {
        int share, cell, spare;
        Ways ways;
    };
    struct Link {
        Cell *one, *two;
        int share, joint;
    };
    using Row = std::vector<Cell>;
    // Kept between calls only to spare their allocation.
    static inline thread_local std::array<Row, GOALS> suits[4], halves[2];
    static inline thread_local std::vector<Weighed> weighed[4];
    static inline thread_local std::vector<Link> links[2];
    float time, unseen;
    Lanes unit;
    PieceWays pieces;

    static int add(Row& row, int traits, const Ways& ways) {
        size_t cell = 0;
        while (cell < row.size() && row[cell].traits != traits) cell++;
        if (cell == row.size()) row.push_back({traits, Ways(), Ways()});
        row[cell].ways += ways;
        return cell;
    }

    void weigh_suit(const Counts& counts, const Melds& melds, int suit, int least, const Costs& rest) {
        int code = suit_code(counts, suit), goal = goal_of(counts), own = 0, straight = 0;
        for (Group meld : melds)
            if (meld.tile / 9 == suit) own++, straight |= meld.straight_bit();
        for (Row& row : suits[suit]) row.clear();
        weighed[suit].clear();
        for (int share = 0; share <= goal; share++) {
            int cost = SUITS[code].costs[share], detour = share + 2 * own >= 6 || !share ? 3 : suit == 3 ? 2 : 1;
            int budget = std::min(cost + 1, least + detour - rest[goal - share]);
            if (budget < cost) continue;
            for (const Part& part : Parts::of(code, share, budget, straight)) {
                Ways ways{ONE * part.rivalry, ONE * part.rivalry};
                for (Piece piece : part.pieces) ways = ways * pieces.of(suit, piece);
                int cell = add(suits[suit][share], part.traits | bool(share) << suit, ways);
                weighed[suit].push_back({share, cell, part.spare, ways});
            }
        }
    }

    static void multiply(int half, int x, int y) {
        for (Cell& one : suits[2 * half][x])
            for (Cell& two : suits[2 * half + 1][y])
                links[half].push_back(
                    {&one, &two, x + y, add(halves[half][x + y], join(one.traits, two.traits), one.ways * two.ways)});
    }

    static Prospects credit(Lanes scale) {
        Prospects found;
        for (int suit = 0; suit < 4; suit++)
            for (const Weighed& part : weighed[suit]) {
                Lanes weight = suits[suit][part.share][part.cell].gains.dot(part.ways) * scale;
                if (!suit) found.whole += weight;
                for (int rank : tiles_in(part.spare)) found.after[9 * suit + rank] += weight;
            }
        return found;
    }
};
