// The ways in which one suit's tiles could grow into groups. Mirrors bots/expert/parts.py.
// The three suits share their parts, so these are worked out for the first; the honours have their own.
#pragma once
#include <unordered_map>
#include <unordered_set>

#include "reading.h"

struct Piece {
    static constexpr int COUNT = 3 * 9 * 8 * 2;
    uint16_t shape : 2, rank : 4, lacks : 3, wide : 1;  // `lacks` has a bit for each place in the group
    int index() const { return ((shape * 9 + rank) * 8 + lacks) * 2 + wide; }
    Group group(int start) const { return {Shape(shape), uint8_t(start + rank), !lacks}; }
    List<int, 2> missing(int start) const {
        List<int, 2> tiles;
        for (int place = 0; place < 3; place++)
            if (lacks >> place & 1) tiles.add(group(start).at(place));
        return tiles;
    }
};

struct Part {
    uint16_t traits, spare;  // without the bit of the suit; a bit for each rank
    float rivalry;
    List<Piece, 5> pieces;
};

class Parts {
public:
    // The result holds until the next call of `trim`.
    static const std::vector<Part>& of(int code, int goal, int budget, int straight) {
        auto [known, fresh] = cache.try_emplace(((uint64_t(code) * 16 + goal) * 32 + budget) * 8 + straight);
        if (fresh) Parts(code, straight, known->second).fill(code, goal, budget, 0, 0);
        return known->second;
    }

    static void trim() {
        if (cache.size() > 1'500'000) cache.clear();
    }

private:
    static inline thread_local std::unordered_map<uint64_t, std::vector<Part>> cache;
    int start, melded;
    std::vector<Part>& found;
    std::unordered_set<uint64_t> seen;
    List<Piece, 5> pieces;

    Parts(int code, int melded, std::vector<Part>& found)
        : start(ranks_of(code) == 7 ? HONOURS : 0), melded(melded), found(found) {}

    // `missing` has four bits for the count of each rank.
    void fill(int code, int goal, int budget, int first, uint64_t missing) {
        if (!goal) return keep(code, missing);
        int paired = goal % 2, rest = goal - 2 + paired;
        for (int order = paired ? 0 : std::max(9, first); order < (paired ? 9 : 27); order++) {
            Piece piece{uint16_t(order / 9), uint16_t(order % 9), 0, 0};
            if (piece.rank >= ranks_of(code) || (piece.shape == CHOW_SET && !starts_chow(start + piece.rank))) continue;
            Group group = piece.group(0);
            int left = code, lacked = 0;
            uint64_t more = missing;
            for (int place = 0; place < group.size(); place++) {
                int rank = group.at(place);
                if (held_in(left, rank)) left -= PLACE[rank];
                else piece.lacks |= 1 << place, lacked++, more += 1ull << 4 * rank;
            }
            if (lacked == group.size() || lacked + SUITS[left].costs[rest] > budget) continue;
            pieces.add(piece);
            fill(left, rest, budget - lacked, order, more);
            pieces.size--;
        }
    }

    void keep(int left, uint64_t missing) {
        if (!seen.insert(missing << 22 | left).second) return;
        int traits = 0, straight = melded, spare = 0, shared = 0;
        for (Piece piece : pieces) {
            traits = join(traits, traits_of(piece.group(start)));
            straight |= piece.group(start).straight_bit();
            shared += piece.shape == CHOW_SET ? piece.missing(0).size : bool(piece.lacks);
        }
        for (int rank = 0; rank < 9; rank++) {
            spare |= bool(held_in(left, rank)) << rank;
            shared -= bool(missing >> 4 * rank & 15);
        }
        Part part{uint16_t((traits & ~15) | STRAIGHT * (straight == 7)), uint16_t(spare), std::pow(.35f, float(shared)),
                  pieces};
        if (!(traits & POINTS) && !start)
            for (Piece& piece : part.pieces) piece.wide = waits_wide(piece);
        found.push_back(part);
    }

    bool waits_wide(Piece piece) const {
        auto missing = piece.missing(0);
        if (missing.size != 1 || (piece.shape == CHOW_SET && is_two_sided(piece.rank, missing[0]))) return false;
        Counts counts{};
        for (Piece other : pieces)
            for (int place = 0; place < other.group(0).size(); place++) counts[other.group(0).at(place)]++;
        counts[missing[0]]--;
        int size = size_of(counts);
        if (size <= 2 || *std::max_element(counts.begin(), counts.end()) > 4) return false;
        counts[HONOURS] = size % 3 == 1 ? 0 : 2;
        return tiles_in(useful_tiles(counts)).size > 1;
    }
};
