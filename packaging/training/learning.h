// Temporal-difference learning. At each choice a few moves are all played on to the next choice, with the same
// hidden tiles, so that most of the luck cancels between them.
#pragma once
#include <atomic>
#include <chrono>
#include <cstdio>
#include <memory>
#include <mutex>
#include <thread>

#include "expert.h"

struct Trial {
    Estimate before, after;  // the latter is worth nothing once the hand is over
    float reward;
};
using Trials = List<Trial, 3>;

class Learning {
public:
    Learning(const Network& start, uint64_t seed) : network(start), average(start), shared(start), seed(seed) {}

    // Plays until `wanted` choices have been tried, and passes on the network now and then.
    template <class Save>
    void run(long wanted, float rate, Save save) {
        memory.reserve(MEMORY);
        std::vector<std::thread> players;
        for (unsigned core = 0; core < std::thread::hardware_concurrency(); core++)
            players.emplace_back([=, this] { play(seed + core + 1, wanted); });
        std::mt19937_64 random(seed);
        for (long step = 1; step * BATCH <= wanted * REUSE; step++) {
            while (tried < std::min(wanted, step * BATCH / REUSE + 50 * BATCH))
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
            double done = double(step) * BATCH / REUSE / wanted;
            learn(random, rate * (1.01 - done), 1 / (20 + 2000 * done));
            if (step % 10000 == 0) save(average, tried);
        }
        for (std::thread& player : players) player.join();
        save(average, tried);
    }

private:
    static constexpr long MEMORY = 4'000'000, BATCH = 256, REUSE = 5;
    static constexpr float SHARED_ERROR = .15;  // what the moves have in common counts for less than their differences
    static constexpr float DECAY = .02, EXPLORING = .1;
    Network network, average, shared;
    Adam adam;
    uint64_t seed;
    std::vector<Trials> memory;
    std::atomic<long> tried = 0;
    std::mutex lock;

    // The aim is the ratio to the others' points, in which theirs count a third more. A usual win keeps its worth.
    static float reward(float worth) { return (worth + DENIAL / 3) * 60 / (60 + DENIAL / 3); }

    void play(uint64_t own_seed, long wanted) {
        std::mt19937_64 random(own_seed);
        auto own = std::make_unique<Network>();
        while (tried < wanted) {
            std::vector<Trials> fresh;
            for (int hand = 0; hand < 40; hand++) play_hand(Table(random(), hand % SEATS), *own, random, fresh);
            std::lock_guard guard(lock);
            for (const Trials& trials : fresh) {
                if (tried < MEMORY) memory.push_back(trials);
                else memory[tried % MEMORY] = trials;
                tried++;
            }
            *own = shared;
        }
    }

    static void play_hand(Table table, const Network& network, std::mt19937_64& random, std::vector<Trials>& fresh) {
        if (table.phase == OVER) return;
        for (Choice choice(table, network); table.phase != OVER;) {
            auto candidates = choice.candidates;
            if (candidates.size > 3) std::swap(candidates[2], candidates[2 + random() % (candidates.size - 2)]);
            int followed = candidates.size > 1 && std::bernoulli_distribution(EXPLORING)(random);
            bool ends = choice.wins() && !followed;
            Trials& trials = fresh.emplace_back();
            const Table start = table;
            for (int place = 0; place < std::min(3, candidates.size); place++) {
                Table next = start;
                next.play(candidates[place].move);
                Trial trial{candidates[place].estimate, {}, next.winner ? 0 : reward(next.total + DENIAL)};
                Choice then = next.phase == OVER ? Choice() : Choice(next, network);
                if (then.wins()) trial.reward = reward(then.winning);
                else if (next.phase != OVER) trial.after = then.candidates[0].estimate;
                trials.add(trial);
                if (place == followed) table = next, choice = then;
            }
            if (ends) return;
        }
    }

    void learn(std::mt19937_64& random, float rate, float averaging) {
        static std::vector<Trials> batch(BATCH);
        {
            std::lock_guard guard(lock);
            for (Trials& trials : batch) trials = memory[random() % memory.size()];
            shared = average;
        }
        Network gradient;
        for (const Trials& trials : batch) add_gradient(trials, gradient);
        adam.step(network, gradient, rate, DECAY);
        for (int index = 0; index < Network::SIZE; index++)
            average.numbers()[index] += averaging * (network.numbers()[index] - average.numbers()[index]);
    }

    void add_gradient(const Trials& trials, Network& gradient) const {
        Network::Pass passes[3];
        float worths[3], errors[3], mean_worth = 0, mean_error = 0;
        for (int place = 0; place < trials.size; place++) {
            const auto& [before, after, reward] = trials[place];
            worths[place] = before.plain_worth * network.factor(before.features, passes[place]);
            errors[place] = worths[place] - reward - after.by(average);
            mean_worth += worths[place] / trials.size;
            mean_error += errors[place] / trials.size;
        }
        float weight = std::pow(mean_worth + 2, -1.5f);  // rich hands are noisier
        for (int place = 0; place < trials.size; place++) {
            float slope = weight * worths[place] * (errors[place] - (1 - SHARED_ERROR) * mean_error);
            network.add_gradient(trials[place].before.features, passes[place], slope, gradient);
        }
    }
};
