// A quick hand of four players, in which all but seat 0 are greedy.
// Mirrors games/table/hand/play.py, legal.py, ending.py and bots/greedy.py.
#pragma once
#include <random>

#include "scoring.h"

enum Action : uint8_t { WIN, KONG, PUNG, CHOW, PASS, DISCARD };  // claims in order of priority
enum Phase { TURN, CLAIMS, ROBBING, OVER };
enum Source { WALL, REPLACEMENT, CLAIM };

struct Move {
    Action action;
    uint8_t tile;
    Group meld() const { return {action == CHOW ? CHOW_SET : action == PUNG ? PUNG_SET : KONG_SET, tile, false}; }
};
using Moves = List<Move, 20>;

struct Discard {
    uint8_t seat, tile;
};

struct Player {
    Counts hand{};
    Melds melds;
    int discards_made = 0;
    // A share of the wall for each seat leaves the odds as they are, and keeps the draws the same after a claim.
    List<uint8_t, 34> pile;
};

struct Table {
    Player players[SEATS];
    List<Discard, 100> discards;
    Counts shown{};
    Phase phase = TURN;
    Source source = WALL;
    int turn = 0, drawable = 4 * KINDS, drawn = 0, offered = 0, winner = -1, total = 0;
    bool interrupted = false;
    uint64_t seed = 0;

    Table() = default;

    // Dealt, and played up to seat 0's first choice.
    Table(uint64_t seed, int dealer) : turn(dealer), seed(seed) {
        std::array<uint8_t, 4 * KINDS> wall;
        for (int place = 0; place < drawable; place++) wall[place] = place / 4;
        std::shuffle(wall.begin(), wall.end(), std::mt19937_64(seed));
        for (int place = 0; place < drawable; place++) players[(dealer + place) % SEATS].pile.add(wall[place]);
        for (Player& player : players)
            for (int dealt = 0; dealt < 13; dealt++, drawable--) player.hand[player.pile[--player.pile.size]]++;
        draw(WALL);
        play_on();
    }

    // Makes seat 0's move, and plays up to its next choice.
    void play(Move move) {
        apply(move);
        play_on();
    }

    Counts unseen(int seat) const {
        Counts left{};
        for (int tile = 0; tile < KINDS; tile++) left[tile] = 4 - shown[tile] - players[seat].hand[tile];
        return left;
    }

    Moves legal(int seat) const { return phase == TURN ? turn_moves() : answers(seat); }

    Counts counts_after(int seat, Move move) const {
        Counts counts = players[seat].hand;
        if (move.action == DISCARD) counts[move.tile]--;
        if (move.action == KONG) counts[move.tile] = 0;
        if (move.action == PUNG || move.action == CHOW) {
            counts[offered]++;
            for (int place = 0; place < 3; place++) counts[move.meld().at(place)]--;
        }
        return counts;
    }

    Melds melds_after(int seat, Move move) const {
        Melds melds = players[seat].melds;
        if (move.action == PASS || move.action == DISCARD) return melds;
        for (Group& meld : melds)
            if (move.action == KONG && meld.shape == PUNG_SET && meld.tile == move.tile) {
                meld.shape = KONG_SET;
                return melds;
            }
        melds.add({move.meld().shape, move.tile, phase == TURN});
        return melds;
    }

    int winning_total(int seat) const {
        const Player& player = players[seat];
        int made = 0;
        for (const Player& each : players) made += each.discards_made;
        if (!interrupted && (phase == TURN ? !player.discards_made : made == 1)) return LIMIT;
        if (phase != TURN)
            return Scorer::total(player.hand, player.melds, offered, false, phase == ROBBING || !drawable);
        return Scorer::total(changed(player.hand, drawn, -1), player.melds, drawn, true,
                             source == REPLACEMENT || !drawable);
    }

private:
    Moves turn_moves() const {
        const Player& player = players[turn];
        Moves moves;
        if (source != CLAIM && !distance(player.hand)) moves.add({WIN, 0});
        if (source != CLAIM && drawable) {
            for (uint8_t tile = 0; tile < KINDS; tile++)
                if (player.hand[tile] == 4) moves.add({KONG, tile});
            for (Group meld : player.melds)
                if (meld.shape == PUNG_SET && player.hand[meld.tile]) moves.add({KONG, meld.tile});
        }
        for (uint8_t tile = 0; tile < KINDS; tile++)
            if (player.hand[tile]) moves.add({DISCARD, tile});
        return moves;
    }

    Moves answers(int seat) const {
        Moves moves;
        if (seat != turn) {
            Counts with = changed(players[seat].hand, offered, 1);
            if (!distance(with)) moves.add({WIN, 0});
            if (phase == CLAIMS && drawable) {
                if (with[offered] == 4) moves.add({KONG, uint8_t(offered)});
                if (with[offered] >= 3) moves.add({PUNG, uint8_t(offered)});
                for (int low = offered - 2; seat == (turn + 1) % SEATS && low <= offered; low++)
                    if (starts_chow(low) && with[low] && with[low + 1] && with[low + 2])
                        moves.add({CHOW, uint8_t(low)});
            }
        }
        moves.add({PASS, 0});
        return moves;
    }

    static int chances(const Counts& counts, const Counts& unseen) {
        int most = 0;
        if (size_of(counts) % 3 == 1) {
            for (int tile : tiles_in(useful_tiles(counts))) most += unseen[tile];
            return most;
        }
        for (int tile = 0, now = distance(counts); tile < KINDS; tile++)
            if (counts[tile] && distance(changed(counts, tile, -1)) == now)
                most = std::max(most, chances(changed(counts, tile, -1), unseen));
        return most;
    }

    Move greedy(int seat) const {
        Moves moves = legal(seat);
        Move best = moves[0];
        if (moves.size == 1 || best.action == WIN) return best;
        Counts left = unseen(seat);
        int now = distance(players[seat].hand);
        std::array<int, 4> top{-1};
        for (Move move : moves) {
            Counts counts = counts_after(seat, move);
            int after = distance(counts), rank = move.action == KONG ? 1 : move.action < PASS ? 2 : 0;
            if (after + rank > now + 1 || std::pair(rank, -after) < std::pair(top[0], top[1])) continue;
            uint64_t luck = (seed + seat * 7919 + players[seat].discards_made * 131 + move.tile) * 0x9e3779b97f4a7c15;
            std::array merit{rank, -after, chances(counts, left), int((luck ^ luck >> 29) * 0xbf58476d1ce4e5b9 >> 33)};
            if (merit > top) top = merit, best = move;
        }
        return best;
    }

    void play_on() {
        while (phase != OVER) {
            if (phase == TURN && turn) apply(greedy(turn));
            else if (Moves moves = legal(0); moves.size == 1) apply(moves[0]);
            else return;
        }
    }

    void draw(Source from) {
        phase = drawable ? TURN : OVER;
        if (!drawable) return;
        Player* owner = &players[turn];
        if (!owner->pile.size)
            owner =
                std::max_element(players, players + SEATS, [](auto& a, auto& b) { return a.pile.size < b.pile.size; });
        drawn = owner->pile[--owner->pile.size];
        players[turn].hand[drawn]++;
        source = from;
        drawable--;
    }

    void win(int seat) {
        total = winning_total(seat);
        winner = seat;
        phase = OVER;
    }

    void lay_down(int seat, Move move) {
        Counts counts = counts_after(seat, move);
        for (int tile = 0; tile < KINDS; tile++) shown[tile] += players[seat].hand[tile] - counts[tile];
        players[seat].melds = melds_after(seat, move);
        players[seat].hand = counts;
    }

    // The move of the seat in turn, or else seat 0's answer.
    void apply(Move move) {
        if (phase != TURN) return resolve(move);
        if (move.action == WIN) return win(turn);
        bool whole_kong = move.action == KONG && players[turn].hand[move.tile] == 4;
        lay_down(turn, move);
        offered = move.tile;
        if (move.action == DISCARD) {
            players[turn].discards_made++;
            discards.add({uint8_t(turn), move.tile});
            phase = CLAIMS;
            return;
        }
        interrupted = true;
        phase = ROBBING;
        if (whole_kong) draw(REPLACEMENT);
    }

    void resolve(Move own) {
        Move best{PASS, 0};
        int claimant = 0;
        for (int step = 1; step < SEATS; step++) {
            int seat = (turn + step) % SEATS;
            Move answer = seat ? greedy(seat) : own;
            if (answer.action < best.action) best = answer, claimant = seat;
        }
        if (best.action == WIN) return win(claimant);
        if (phase == ROBBING) return draw(REPLACEMENT);
        turn = best.action == PASS ? (turn + 1) % SEATS : claimant;
        if (best.action == PASS) return draw(WALL);
        discards.size--;
        lay_down(claimant, best);
        interrupted = true;
        phase = TURN;
        source = CLAIM;
        if (best.action == KONG) draw(REPLACEMENT);
    }
};
