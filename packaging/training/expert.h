// The expert's choice: the best few options by the sums, each corrected by the network.
// Mirrors bots/expert/options.py.
#pragma once
#include "network.h"

constexpr int SHORTLIST = 5;
constexpr float DOUBT = 1.3;

// The network is taught the points of a seat's own wins, which leave out the harm of feeding another dragons.
struct Estimate {
    Features features;
    float plain_worth;
    float by(const Network& network) const { return plain_worth * network.factor(features); }
};

struct Candidate {
    Move move;
    Estimate estimate;
    float worth;
};

struct Choice {
    List<Candidate, SHORTLIST> candidates;  // the best first
    float winning = 0;                      // the worth of a win that is there for the taking

    Choice() = default;

    Choice(const Table& table, const Network& network) {
        Appraiser appraiser(table);
        Options options = Judge(table, appraiser).options();
        for (int place = 0; place < std::min(SHORTLIST, options.size); place++) {
            const Option& option = options[place];
            Features features = Describer::of(appraiser, option, options[0]);
            float kept =
                option.discard >= DRAGONS ? 1 - LOST_TO_DRAGONS * appraiser.reading.dangers[option.discard].pung : 1;
            candidates.add({option.move, {features, option.worth / kept}, option.worth * network.factor(features)});
        }
        std::stable_sort(candidates.begin(), candidates.end(),
                         [](auto& one, auto& other) { return one.worth > other.worth; });
        if (table.legal(0)[0].action == WIN) winning = table.winning_total(0) + DENIAL;
    }

    bool wins() const { return winning && winning * DOUBT >= candidates[0].worth; }
    Move move() const { return wins() ? Move{WIN, 0} : candidates[0].move; }
};
