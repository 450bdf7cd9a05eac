// Trains and measures the expert's network; packaging/training/train.py builds and drives it.
//   trainer train FILE CHOICES RATE SEED   goes on from FILE if it exists
//   trainer match FILE WALLS SEED          with no such file, the sums play uncorrected
//   trainer judge FILE                     prints the worths in each position on standard input
#include <fstream>
#include <iostream>
#include <string>

#include "learning.h"

static Network load(const std::string& path) {
    Network network;
    std::mt19937_64 random;
    network.first.randomise(random);
    network.second.randomise(random);
    std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(network.numbers()), 4 * Network::SIZE);
    return network;
}

static void train(const std::string& path, long choices, float rate, uint64_t seed) {
    std::make_unique<Learning>(load(path), seed)->run(choices, rate, [&](Network& network, long tried) {
        std::ofstream(path, std::ios::binary).write(reinterpret_cast<char*>(network.numbers()), 4 * Network::SIZE);
        std::cout << tried << " choices" << std::endl;
    });
}

static void match(const Network& network, long walls, uint64_t seed) {
    std::vector<double> own(walls), theirs(walls);
    std::mt19937_64 random(seed);
    double wins = 0;
    for (long wall = 0; wall < walls; wall++) {
        uint64_t shuffle = random();
        for (int dealer = 0; dealer < SEATS; dealer++) {
            Table table(shuffle, dealer);
            while (table.phase != OVER) table.play(Choice(table, network).move());
            if (table.winner) theirs[wall] += table.total / 3.;
            else own[wall] += table.total, wins++;
        }
    }
    double points = std::reduce(own.begin(), own.end()), others = std::reduce(theirs.begin(), theirs.end());
    double ratio = points / others, squares = 0;
    for (long wall = 0; wall < walls; wall++) squares += std::pow(own[wall] - ratio * theirs[wall], 2);
    std::printf("ratio %.3f ± %.3f; wins %.1f%% of hands, mean total %.1f\n", ratio, 1.96 * std::sqrt(squares) / others,
                25 * wins / walls, points / wins);
}

static int number() {
    int value = 0;
    std::cin >> value;
    return value;
}

// Whole numbers, in the order that train.py writes them.
static Table read_position() {
    Table table;
    table.phase = Phase(number()), table.source = Source(number()), table.turn = number();
    table.drawable = number(), table.drawn = table.offered = number();
    for (int tile = 0; tile < KINDS; tile++) {
        table.players[0].hand[tile] = number();
        table.shown[tile] = 4 - table.players[0].hand[tile] - number();
    }
    for (Player& player : table.players) {
        player.discards_made = number();
        for (int left = number(); left; left--) player.melds.add({Shape(number()), uint8_t(number()), bool(number())});
    }
    for (int left = number(); left; left--) table.discards.add({uint8_t(number()), uint8_t(number())});
    return table;
}

static void judge(const Network& network) {
    for (Table table = read_position(); std::cin; table = read_position()) {
        std::cout << Choice(table, network).candidates[0].worth << std::endl;
    }
}

int main(int count, char** words) {
    std::string command = count > 1 ? words[1] : "";
    if (command == "train" && count == 6)
        train(words[2], std::stol(words[3]), std::stof(words[4]), std::stol(words[5]));
    else if (command == "match" && count == 5) match(load(words[2]), std::stol(words[3]), std::stol(words[4]));
    else if (command == "judge" && count == 3) judge(load(words[2]));
    else return std::cerr << "See the top of trainer.cpp for its commands.\n", 2;
}
