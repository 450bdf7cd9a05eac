// Tiles, and how many a hand lacks for a win. Mirrors games/table/tiles.py and distance.py.
#pragma once
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

constexpr int KINDS = 34, HONOURS = 27, DRAGONS = 31, SEATS = 4, GOALS = 10;
using Counts = std::array<uint8_t, 36>;  // four suits of nine; the last two places stay empty
using Costs = std::array<uint8_t, GOALS>;
using TileSet = uint64_t;

template <class T, int Capacity>
struct List {
    T items[Capacity]{};
    int size = 0;
    void add(const T& item) { items[size++] = item; }
    T& operator[](int index) { return items[index]; }
    const T& operator[](int index) const { return items[index]; }
    T* begin() { return items; }
    T* end() { return items + size; }
    const T* begin() const { return items; }
    const T* end() const { return items + size; }
};

inline bool is_major(int tile) { return tile >= HONOURS || tile % 9 == 0 || tile % 9 == 8; }
inline bool starts_chow(int tile) { return tile >= 0 && tile < HONOURS && tile % 9 < 7; }
inline int size_of(const Counts& counts) { return std::accumulate(counts.begin(), counts.end(), 0); }
inline int goal_of(const Counts& counts) { return size_of(counts) / 3 * 2 + 1; }

inline List<int, KINDS> tiles_in(TileSet set) {
    List<int, KINDS> tiles;
    for (; set; set &= set - 1) tiles.add(__builtin_ctzll(set));
    return tiles;
}

enum Shape : uint8_t { PAIR, CHOW_SET, PUNG_SET, KONG_SET };

struct Group {
    Shape shape;
    uint8_t tile;
    bool concealed;
    int size() const { return shape == PAIR ? 2 : shape == KONG_SET ? 4 : 3; }
    int at(int place) const { return shape == CHOW_SET ? tile + place : tile; }
    bool holds(int kind) const { return kind >= tile && kind <= at(2); }
    bool has_major() const { return is_major(tile) || is_major(at(2)); }
    int straight_bit() const { return shape == CHOW_SET && tile % 3 == 0 ? 1 << tile % 9 / 3 : 0; }
    int points() const {
        if (shape == CHOW_SET) return 0;
        if (shape == PAIR) return 2 * (tile >= DRAGONS);
        return 2 << (is_major(tile) + concealed + 2 * (shape == KONG_SET));
    }
};
using Melds = List<Group, 4>;

inline bool all_concealed(const Melds& melds) {
    return std::all_of(melds.begin(), melds.end(), [](Group meld) { return meld.concealed; });
}

// A suit's counts as the digits of a number in base 5. The honours come after all the other suits.
constexpr int PLACE[] = {1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125};

inline int suit_code(const Counts& counts, int suit) {
    int code = suit == 3 ? PLACE[9] : 0;
    for (int rank = 0; rank < 9; rank++) code += counts[9 * suit + rank] * PLACE[rank];
    return code;
}
inline int ranks_of(int code) { return code >= PLACE[9] ? 7 : 9; }
inline int held_in(int code, int rank) { return code / PLACE[rank] % 5; }

struct Suit {
    Costs costs;
    std::array<uint16_t, GOALS> useful;  // by goal, a bit for each rank that lowers the cost
};

inline Costs work_out_costs(int code) {
    using ByOpenChows = std::array<std::array<Costs, 3>, 3>;
    ByOpenChows none;
    for (auto& row : none)
        for (auto& costs : row) costs.fill(99);
    ByOpenChows now = none;
    now[0][0][0] = 0;
    for (int rank = 0; rank < ranks_of(code); rank++) {
        ByOpenChows next = none;
        int held = held_in(code, rank), most_chows = ranks_of(code) == 9 && rank < 7 ? 2 : 0;
        for (int ending = 0; ending < 3; ending++)
            for (int passing = 0; passing < 3; passing++)
                for (int goal = 0; goal < GOALS; goal++) {
                    int cost = now[ending][passing][goal];
                    for (int chows = 0; cost < 99 && chows <= most_chows; chows++)
                        for (int alike : {0, 2, 3}) {
                            int used = ending + passing + chows + alike;
                            int reached = goal + 2 * chows + std::max(0, alike - 1);
                            if (used > 4 || reached >= GOALS || (alike == 2 && goal % 2)) continue;
                            uint8_t& best = next[passing][chows][reached];
                            best = std::min<int>(best, cost + std::max(0, used - held));
                        }
                }
        now = next;
    }
    return now[0][0];
}

inline std::vector<Suit> work_out_suits() {
    std::vector<Suit> suits(PLACE[9] + PLACE[7]);
    for (int code = suits.size() - 1; code >= 0; code--) {
        int size = 0;
        for (int rank = 0; rank < 9; rank++) size += held_in(code, rank);
        if (size > 14) continue;
        Suit& suit = suits[code] = {work_out_costs(code), {}};
        for (int rank = 0; size < 14 && rank < ranks_of(code); rank++)
            for (int goal = 0; held_in(code, rank) < 4 && goal < GOALS; goal++)
                suit.useful[goal] |= (suits[code + PLACE[rank]].costs[goal] < suit.costs[goal]) << rank;
    }
    return suits;
}
inline const std::vector<Suit> SUITS = work_out_suits();

inline const Costs& costs_of(const Counts& counts, int suit) { return SUITS[suit_code(counts, suit)].costs; }

inline int combined(const Costs& first, const Costs& second, int goal) {
    int least = 99;
    for (int share = 0; share <= goal; share += 2 - goal % 2)
        least = std::min(least, first[share] + second[goal - share]);
    return least;
}

inline Costs combined(const Costs& first, const Costs& second) {
    Costs both;
#pragma GCC unroll 10
    for (int goal = 0; goal < GOALS; goal++) both[goal] = combined(first, second, goal);
    return both;
}

inline int distance(const Counts& counts) {
    Costs first = combined(costs_of(counts, 0), costs_of(counts, 1));
    return combined(first, combined(costs_of(counts, 2), costs_of(counts, 3)), goal_of(counts));
}

inline TileSet useful_tiles(const Counts& counts) {
    const Suit* suits[4];
    for (int suit = 0; suit < 4; suit++) suits[suit] = &SUITS[suit_code(counts, suit)];
    Costs halves[] = {combined(suits[0]->costs, suits[1]->costs), combined(suits[2]->costs, suits[3]->costs)};
    int goal = goal_of(counts), least = combined(halves[0], halves[1], goal);
    TileSet useful = 0;
    for (int suit = 0; suit < 4; suit++) {
        Costs rest = combined(suits[suit ^ 1]->costs, halves[suit < 2]);
        for (int share = 0; share <= goal; share++)
            if (suits[suit]->costs[share] + rest[goal - share] == least)
                useful |= TileSet(suits[suit]->useful[share]) << 9 * suit;
    }
    return useful;
}

inline Counts changed(Counts counts, int tile, int by) {
    counts[tile] += by;
    return counts;
}
