// A network of two hidden layers, and its training by Adam. bots/expert/network.py runs the same one.
#pragma once
#include "features.h"

using Block = float __attribute__((vector_size(64)));  // sixteen at a time
inline const Block* blocks(const float* numbers) { return reinterpret_cast<const Block*>(numbers); }

template <int Inputs, int Outputs>
struct alignas(64) Layer {
    float weights[Inputs][Outputs], biases[Outputs];

    void forward(const float* __restrict in, float* __restrict out) const {
        Block sums[Outputs / 16];
        std::copy_n(blocks(biases), Outputs / 16, sums);
        for (int i = 0; i < Inputs; i++)
            for (int o = 0; o < Outputs / 16; o++) sums[o] += in[i] * blocks(weights[i])[o];
        for (int o = 0; o < Outputs; o++) out[o] = std::max(0.f, sums[o / 16][o % 16]);
    }

    // As a gradient: adds that of one sample.
    void gather(const float* __restrict in, const float* __restrict slopes) {
        for (int i = 0; i < Inputs; i++)
            for (int o = 0; o < Outputs; o++) weights[i][o] += in[i] * slopes[o];
        for (int o = 0; o < Outputs; o++) biases[o] += slopes[o];
    }

    void randomise(std::mt19937_64& random) {
        std::normal_distribution<float> normal(0, std::sqrt(1.f / Inputs));
        for (auto& row : weights)
            for (float& weight : row) weight = normal(random);
    }
};

struct Network {
    static constexpr int WIDE = 96, NARROW = 32;
    Layer<FEATURES, WIDE> first{};
    Layer<WIDE, NARROW> second{};
    float last[NARROW]{}, bias = 0;

    struct Pass {
        alignas(64) float wide[WIDE], narrow[NARROW];
    };

    // The factor for an option's worth.
    float factor(const Features& features, Pass& pass) const {
        first.forward(features.data(), pass.wide);
        second.forward(pass.wide, pass.narrow);
        return std::exp(std::clamp(std::inner_product(last, last + NARROW, pass.narrow, bias), -5.f, 5.f));
    }

    float factor(const Features& features) const {
        Pass pass;
        return factor(features, pass);
    }

    // `slope` is that of the loss by the log of the factor.
    void add_gradient(const Features& features, const Pass& pass, float slope, Network& gradient) const {
        alignas(64) float narrow[NARROW], wide[WIDE];
        gradient.bias += slope;
        for (int unit = 0; unit < NARROW; unit++) {
            gradient.last[unit] += slope * pass.narrow[unit];
            narrow[unit] = pass.narrow[unit] > 0 ? slope * last[unit] : 0;
        }
        for (int unit = 0; unit < WIDE; unit++)
            wide[unit] = (pass.wide[unit] > 0) * std::inner_product(narrow, narrow + NARROW, second.weights[unit], 0.f);
        gradient.second.gather(pass.wide, narrow);
        gradient.first.gather(features.data(), wide);
    }

    // All the numbers in a row.
    static constexpr int SIZE = (FEATURES + 1) * WIDE + (WIDE + 1) * NARROW + NARROW + 1;
    float* numbers() { return reinterpret_cast<float*>(this); }
};

struct Adam {
    Network mean, square;
    int steps = 0;

    void step(Network& network, Network& gradient, float rate, float decay) {
        steps++;
        float scale = rate * std::sqrt(1 - std::pow(.999f, steps)) / (1 - std::pow(.9f, steps));
        float *weights = network.numbers(), *slopes = gradient.numbers(), *means = mean.numbers(),
              *squares = square.numbers();
        for (int index = 0; index < Network::SIZE; index++) {
            means[index] += .1f * (slopes[index] - means[index]);
            squares[index] += .001f * (slopes[index] * slopes[index] - squares[index]);
            weights[index] -=
                scale * means[index] / (std::sqrt(squares[index]) + 1e-6f) + rate * decay * weights[index];
        }
    }
};
