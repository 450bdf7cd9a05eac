/* The solver's two searches, in C99 for GCC, Clang and MSVC. kernel.py supplies the tables.
 *
 * This follows orders.py, and pairings.py with links.py and clauses.py, draw for draw and step for step, so
 * that both give the same line on the same budget. The reasons are told there. Change them together.
 */
#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

typedef uint64_t Word;
enum { DEAD = -1, UNKNOWN = -2 }; /* a win is told by the length of its line */

EXPORT const int kernel_interface = 1;                /* as INTERFACE in kernel.py */
EXPORT const char kernel_source[] = SOURCE_DIGEST; /* tells the build whether the library is up to date */

/* ---- The budget and the memory of one search ---- */

typedef struct Block { struct Block *next; Word data[]; } Block;
typedef struct { int64_t steps; Block *blocks; jmp_buf give_up; } Run;
typedef struct { int count, room, *at; } List;

static void spend(Run *run, int64_t steps) {
    if ((run->steps -= steps) < 0) longjmp(run->give_up, 1);
}

static void *zeroed(Run *run, size_t count, size_t size) {
    Block *block = calloc(1, sizeof(Block) + count * size);
    if (!block) longjmp(run->give_up, 1);
    block->next = run->blocks;
    run->blocks = block;
    return block->data;
}

static void append(Run *run, List *list, int item) {
    if (list->count == list->room) {
        int *at = zeroed(run, list->room = 2 * list->room + 8, sizeof(int));
        if (list->count) memcpy(at, list->at, list->count * sizeof(int));
        list->at = at;
    }
    list->at[list->count++] = item;
}

/* A table is a count of lists, then each list's length and items. The lists point into it. */
static List *lists_in(Run *run, int **table, int *count) {
    List *lists = zeroed(run, *count = *(*table)++, sizeof(List));
    for (int i = 0; i < *count; i++) {
        lists[i].count = *(*table)++;
        lists[i].at = *table;
        *table += lists[i].count;
    }
    return lists;
}

static int within_budget(int (*search)(Run *, void *), void *state, int64_t steps) {
    Run *run = calloc(1, sizeof(Run));
    volatile int result = UNKNOWN;
    if (!run) return result;
    run->steps = steps;
    if (!setjmp(run->give_up)) result = search(run, state);
    for (Block *block = run->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    free(run);
    return result;
}

/* ---- Bits ---- */

#ifdef _MSC_VER
#include <intrin.h>
static int lowest(Word word) { unsigned long bit; _BitScanForward64(&bit, word); return (int)bit; }
static int highest(Word word) { unsigned long bit; _BitScanReverse64(&bit, word); return (int)bit; }
#else
static int lowest(Word word) { return __builtin_ctzll(word); }
static int highest(Word word) { return 63 - __builtin_clzll(word); }
#endif

#define BIT(n) ((Word)1 << ((n) & 63))
#define HAS(set, n) ((set)[(n) >> 6] >> ((n) & 63) & 1)
#define ADD(set, n) ((set)[(n) >> 6] |= BIT(n))
#define DROP(set, n) ((set)[(n) >> 6] &= ~BIT(n))
#define EACH_WORD(words) for (int w = 0; w < (words); w++)
#define EACH_BIT(n, set, words) for (int n = -1; (n = next_bit(set, words, n + 1)) >= 0;)

static int next_bit(const Word *set, int words, int from) {
    for (int w = from >> 6; w < words; w++, from = 0) {
        Word rest = set[w] & ~(BIT(from) - 1);
        if (rest) return 64 * w + lowest(rest);
    }
    return -1;
}

/* The lowest bit that two sets share, or -1. */
static int shared(const Word *one, const Word *other, int words) {
    EACH_WORD(words) if (one[w] & other[w]) return 64 * w + lowest(one[w] & other[w]);
    return -1;
}

static Word mixed(Word z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return z ^ z >> 31;
}

/* ---- Move orders ---- */

enum { EMPTY = -1, STONE = -2, PLAIN = 0, MOST_SWEEPS = 2, MOST_LINES = 64 };
enum { MOVE_STEPS = 60, TEST_STEPS = 12, KEY_STEPS = 120 };
enum { ROW, COLUMN };

typedef struct { Word low, high; } Key; /* 128 bits, so that no two positions ever share one in practice */
typedef struct { int count, *lane_of; List *lanes; char *stirred; } Sweep;
typedef struct { int place, at[2]; } Tile; /* its row and column count from the ring */

typedef struct {
    Run *run;
    int *table, *line;
    int size[2], push, safe_pairs, stacked, orderly, places, left, group_count, lead_count, sweep_count, patience;
    List *groups, *leads, *blockers, trail;
    Sweep sweeps[MOST_SWEEPS];
    Tile *tiles, *cells;
    int *tile_at, *behind, *loose;
    Word lines[2][MOST_LINES], random;
    Key key, *dead;
    size_t dead_count, dead_room;
} Orders;

static int below(Orders *o, int limit) {
    Word z = mixed(o->random += 0x9E3779B97F4A7C15u);
    return (int)(((z >> 32) * limit + ((z & 0xFFFFFFFFu) * limit >> 32)) >> 32);
}

static Key toggled(Key key, int tile, int place) {
    Word z = mixed((Word)(tile + 1) << 32 | (Word)place);
    key.low ^= z;
    key.high ^= mixed(~z);
    return key;
}

static Key *slot_of(Orders *o, Key key) {
    for (size_t i = (size_t)key.low;; i++) {
        Key *slot = &o->dead[i & (o->dead_room - 1)];
        if (!slot->high || (slot->low == key.low && slot->high == (key.high | 1))) return slot;
    }
}

static void mark_dead(Orders *o, Key key) {
    if (4 * ++o->dead_count > 3 * o->dead_room) {
        Key *old = o->dead;
        size_t room = o->dead_room;
        o->dead = zeroed(o->run, o->dead_room *= 4, sizeof(Key));
        for (size_t i = 0; i < room; i++)
            if (old[i].high) *slot_of(o, old[i]) = old[i];
    }
    key.high |= 1;
    *slot_of(o, key) = key;
}

static void flip(Orders *o, int place) {
    const int *at = o->cells[place].at;
    if (o->stacked) return;
    o->lines[ROW][at[ROW]] ^= BIT(at[COLUMN]);
    o->lines[COLUMN][at[COLUMN]] ^= BIT(at[ROW]);
    for (int s = 0; s < o->sweep_count; s++) o->sweeps[s].stirred[o->sweeps[s].lane_of[place]] = 1;
}

/* Either place may be EMPTY, which is off the board. */
static void put(Orders *o, int tile, int place) {
    int ends[2] = {o->tiles[tile].place, place};
    o->tiles[tile].place = EMPTY;
    for (int arriving = 0; arriving < 2; arriving++) {
        if (ends[arriving] == EMPTY) continue;
        flip(o, ends[arriving]);
        o->tile_at[ends[arriving]] = arriving ? tile : EMPTY;
        if (!o->orderly) o->key = toggled(o->key, tile, ends[arriving]);
        else if (ends[!arriving] == EMPTY) o->key = toggled(o->key, tile, 0);
    }
    if (place != EMPTY) o->tiles[tile] = o->cells[place];
}

static void slide(Orders *o, int tile, int place) {
    append(o->run, &o->trail, o->tiles[tile].place);
    append(o->run, &o->trail, tile);
    put(o, tile, place);
}

static void slide_back(Orders *o, int mark) {
    for (List *trail = &o->trail; trail->count > mark; trail->count -= 2)
        put(o, trail->at[trail->count - 1], trail->at[trail->count - 2]);
}

static Word between(int one, int other) {
    return one > other ? BIT(one) - BIT(other + 1) : BIT(other) - BIT(one + 1);
}

/* True if both tiles can slide to one row, or one column, that is clear between them. */
static int crosses(const Orders *o, const int *a, const int *b, int axis) {
    if (a[!axis] == b[!axis]) return 0;
    Word on_a = o->lines[!axis][a[!axis]], on_b = o->lines[!axis][b[!axis]];
    Word before = (on_a & (BIT(a[axis]) - 1)) | (on_b & (BIT(b[axis]) - 1));
    Word beyond = (on_a & ~(BIT(a[axis] + 1) - 1)) | (on_b & ~(BIT(b[axis] + 1) - 1));
    Word span = between(a[!axis], b[!axis]);
    for (int line = highest(2 * before + 1), end = lowest(beyond); line < end; line++)
        if (!(o->lines[axis][line] & span)) return 1;
    return 0;
}

static int stride(const Orders *o, int axis) { return axis == ROW ? 1 : o->size[ROW]; }

/* How many tiles move when one goes along its row or column into line with its twin; 0 if it cannot. */
static int run_of(const Orders *o, const Tile *pusher, const Tile *twin, int axis) {
    int at = pusher->at[!axis], goal = twin->at[!axis], step = goal > at ? 1 : -1, front = at;
    Word line = o->lines[axis][pusher->at[axis]];
    if (o->lines[!axis][goal] & between(pusher->at[axis], twin->at[axis])) return 0;
    while (line & BIT(front + step)) {
        front += step;
        if (o->tile_at[pusher->place + (front - at) * stride(o, axis)] == STONE) return 0;
    }
    int end = front + goal - at;
    return end < 1 || end > o->size[axis] || line & between(front, end + step) ? 0 : abs(front - at) + 1;
}

/* A bit for each way: plain, then a by its row and by its column, then b likewise. */
static int ways_of(const Orders *o, int a, int b) {
    const Tile *pair[2] = {&o->tiles[a], &o->tiles[b]};
    const int *at_a = pair[0]->at, *at_b = pair[1]->at;
    int ways = 0;
    if (o->stacked) return 1;
    if (!o->push) return crosses(o, at_a, at_b, ROW) || crosses(o, at_a, at_b, COLUMN);
    for (int axis = ROW; axis <= COLUMN; axis++)
        if (at_a[axis] == at_b[axis]) return !(o->lines[axis][at_a[axis]] & between(at_a[!axis], at_b[!axis]));
    for (int i = 0; i < 4; i++) {
        int run = run_of(o, pair[i / 2], pair[1 - i / 2], i % 2);
        ways |= run > 1 ? 2 << i : run;
    }
    return ways;
}

static void take(Orders *o, int a, int b, int way) {
    if (way != PLAIN) {
        Tile pusher = o->tiles[way < 3 ? a : b], twin = o->tiles[way < 3 ? b : a];
        int axis = (way - 1) % 2, shift = (twin.at[!axis] - pusher.at[!axis]) * stride(o, axis);
        for (int n = run_of(o, &pusher, &twin, axis); n--;) {
            int place = pusher.place + (shift > 0 ? n : -n) * stride(o, axis);
            slide(o, o->tile_at[place], place + shift);
        }
    }
    slide(o, a, EMPTY);
    slide(o, b, EMPTY);
    for (Sweep *sweep = o->sweeps; sweep < o->sweeps + o->sweep_count; sweep++)
        for (int l = 0; l < sweep->count; l++) {
            if (!sweep->stirred[l]) continue;
            const List *lane = &sweep->lanes[l];
            for (int i = 0, rest = 0; i < lane->count; i++) {
                int tile = o->tile_at[lane->at[i]];
                if (tile != EMPTY && rest++ != i) slide(o, tile, lane->at[rest - 1]);
            }
            sweep->stirred[l] = 0;
        }
}

static int any_left(const Orders *o, const List *tiles) {
    for (int i = 0; i < tiles->count; i++)
        if (o->tiles[tiles->at[i]].place != EMPTY) return 1;
    return 0;
}

static int loose_in(const Orders *o, const List *group, int *loose) {
    int count = 0;
    for (int i = 0; i < group->count; i++) {
        int tile = loose[count] = group->at[i];
        int held = o->tiles[tile].place == EMPTY;
        if (o->stacked && !held) {
            const List *above = &o->blockers[3 * tile], *left = above + 1, *right = above + 2;
            held = any_left(o, above) || (any_left(o, left) && any_left(o, right));
        }
        count += !held;
    }
    return count;
}

static int moves_nothing(const Orders *o, int tile, int twin) {
    int behind = o->behind[o->tiles[tile].place];
    return behind == EMPTY || o->tile_at[behind] == EMPTY || o->tile_at[behind] == twin;
}

static int descend(Orders *o, int depth, int leads, int *loose);

static int try_move(Orders *o, int depth, int leads, int *loose, int a, int b, int way) {
    int mark = o->trail.count, result = DEAD;
    if (o->orderly && slot_of(o, toggled(toggled(o->key, a, 0), b, 0))->high) return DEAD;
    if (!o->orderly) spend(o->run, KEY_STEPS);
    take(o, a, b, way);
    if (o->orderly || !slot_of(o, o->key)->high) {
        spend(o->run, MOVE_STEPS);
        o->line[3 * depth] = a, o->line[3 * depth + 1] = b, o->line[3 * depth + 2] = way;
        result = descend(o, depth + 1, leads, loose);
        if (result == DEAD) {
            mark_dead(o, o->key);
            if (!--o->patience) result = UNKNOWN;
        }
    }
    slide_back(o, mark);
    return result;
}

/* UNKNOWN here means that patience ran out. `loose` is free room, for this call and those below it. */
static int descend(Orders *o, int depth, int leads, int *loose) {
    if (2 * depth == o->left) return depth;
    if (o->safe_pairs && depth && o->orderly) {
        spend(o->run, 2 * o->group_count);
        for (int g = 0; g < o->group_count; g++) {
            if (loose_in(o, &o->groups[g], loose) != 2) continue;
            int a = loose[0], b = loose[1];
            if (moves_nothing(o, a, b) && moves_nothing(o, b, a) && ways_of(o, a, b))
                return try_move(o, depth, leads, loose, a, b, PLAIN);
        }
    }
    int first = below(o, o->group_count);
    for (int g = -leads; g < o->group_count; g++) {
        const List *group = g < 0 ? &o->leads[leads + g] : &o->groups[(first + g) % o->group_count];
        int count = loose_in(o, group, loose);
        spend(o->run, 2 * group->count);
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < count; j++) {
                spend(o->run, TEST_STEPS);
                for (int ways = ways_of(o, loose[i], loose[j]); ways; ways &= ways - 1) {
                    int result = try_move(o, depth, leads, loose + count, loose[i], loose[j], lowest(ways));
                    if (result != DEAD) return result;
                }
            }
    }
    return DEAD;
}

#define SHUFFLE(Type, items, count) \
    for (int last = (count) - 1; last > 0; last--) { \
        int other = below(o, last + 1); \
        Type kept = (items)[last]; \
        (items)[last] = (items)[other], (items)[other] = kept; \
    }

/* The table: width, height, two flags and the count of sweeps; then groups, leads, stones, blockers and sweeps. */
static void read_board(Orders *o, Run *run) {
    int *table = o->table, count;
    o->run = run;
    o->size[ROW] = *table++, o->size[COLUMN] = *table++;
    o->push = *table++, o->safe_pairs = *table++, o->sweep_count = *table++;
    o->groups = lists_in(run, &table, &o->group_count);
    o->leads = lists_in(run, &table, &o->lead_count);
    List *stones = lists_in(run, &table, &count);
    o->blockers = lists_in(run, &table, &o->stacked);
    o->orderly = !o->push && o->sweep_count < 2;
    o->places = o->size[ROW] * o->size[COLUMN];
    o->tiles = zeroed(run, o->places, sizeof(Tile)), o->cells = zeroed(run, o->places, sizeof(Tile));
    o->tile_at = zeroed(run, o->places, sizeof(int)), o->behind = zeroed(run, o->places, sizeof(int));
    o->dead = zeroed(run, o->dead_room = 1024, sizeof(Key));
    for (int place = 0; place < o->places; place++) {
        o->cells[place] = (Tile){place, {place / o->size[ROW] + 1, place % o->size[ROW] + 1}};
        o->tiles[place].place = o->tile_at[place] = o->behind[place] = EMPTY;
    }
    for (Sweep *sweep = o->sweeps; sweep < o->sweeps + o->sweep_count; sweep++) {
        sweep->lanes = lists_in(run, &table, &sweep->count);
        sweep->stirred = zeroed(run, sweep->count + 1, 1);
        sweep->lane_of = zeroed(run, o->places, sizeof(int));
        for (int place = 0; place < o->places; place++) sweep->lane_of[place] = sweep->count;
        for (int l = 0; l < sweep->count; l++)
            for (int i = 0, *lane = sweep->lanes[l].at; i < sweep->lanes[l].count; i++) {
                sweep->lane_of[lane[i]] = l;
                if (i) o->behind[lane[i - 1]] = lane[i];
            }
    }
    for (int line = 0; line < MOST_LINES; line++)
        for (int axis = ROW; axis <= COLUMN; axis++) o->lines[axis][line] = BIT(o->size[axis] + 2);
    for (int i = 0; i < stones->count; i++) flip(o, stones->at[i]), o->tile_at[stones->at[i]] = STONE;
    int largest = 0;
    for (List *group = o->groups; group < o->groups + o->group_count; group++) {
        for (int i = 0; i < group->count; i++, o->left++) put(o, group->at[i], group->at[i]);
        if (group->count > largest) largest = group->count;
    }
    o->loose = zeroed(run, (size_t)largest * (o->left / 2 + 1), sizeof(int));
}

static int run_orders(Run *run, void *state) {
    Orders *o = state;
    read_board(o, run);
    for (int attempts = 1;; attempts++) {
        SHUFFLE(List, o->groups, o->group_count)
        for (int g = 0; g < o->group_count; g++) SHUFFLE(int, o->groups[g].at, o->groups[g].count)
        spend(run, 4 * o->left);
        o->patience = 2 * (attempts & -attempts);
        int result = descend(o, 0, attempts % 2 ? o->lead_count : 0, o->loose);
        if (result != UNKNOWN) return result;
        if (o->lead_count) {
            int from = below(o, o->lead_count), to = below(o, o->lead_count);
            List moved = o->leads[from];
            for (int step = to > from ? 1 : -1; from != to; from += step) o->leads[from] = o->leads[from + step];
            o->leads[to] = moved;
        }
    }
}

/* Writes two tiles and a way for each move of a win. */
EXPORT int search_orders(int *table, uint64_t seed, int64_t steps, int *line) {
    Orders orders = {.table = table, .line = line, .random = seed};
    return within_budget(run_orders, &orders, steps);
}

/* ---- Pairings ---- */

enum { NO_CONFLICT = -1 };

typedef struct { int a, b, choice, mask_count, watching; const Word *masks; Word *watched; } Link;
typedef struct { Word *choices; int stamp; } Clause;
typedef struct { double blame; int rank, choice; } Suspect;

typedef struct {
    Run *run;
    int *table, *line, line_length;
    const Word *masks;
    int tile_words, words, link_count, choice_count, clause_count, clause_room, stamp, suspect_count, trail_count;
    Link *links, **sorted, **active, **ready, **shut;
    int *first_link;     /* of each choice; its other link, if any, comes next */
    List *containing, touched, guesses;
    Clause *clauses;
    Suspect *suspects;
    char *suspected;
    double weight;
    Word *tiles, *left, *trial, *keys;                                          /* sets of tiles */
    Word *rivals, *excluded, *causes, *allowed, *preferred, *clause, *accused; /* sets of choices */
} Pairings;

#define SET(sets, n) (p->sets + (size_t)(n) * p->words)
#define MEET(one, other) (shared(one, other, p->words) >= 0)

static int is_open_watched(const Pairings *p, Link *link, const Word *left) {
    const int words = p->tile_words;
    Word *watched = link->watched, gone = !link->watching;
    EACH_WORD(words) gone |= watched[w] & ~left[w];
    if (!gone) return 0;
    EACH_WORD(words) watched[w] = 0;
    link->watching = 0;
    for (const Word *mask = link->masks; mask < link->masks + link->mask_count * words; mask += words) {
        if (shared(mask, watched, words) >= 0) continue;
        int blocking = shared(mask, left, words);
        if (blocking < 0) return 1;
        ADD(watched, blocking);
    }
    link->watching = 1;
    return 0;
}

/* A few short masks, as on a Turtle, are quicker to test outright than to watch. */
static inline int is_open(const Pairings *p, Link *link, const Word *left) {
    if (p->tile_words != 3 || link->mask_count > 4) return is_open_watched(p, link, left);
    const Word *mask = link->masks;
    int open = 0;
    for (int i = link->mask_count; i--; mask += 3)
        open |= !((mask[0] & left[0]) | (mask[1] & left[1]) | (mask[2] & left[2]));
    return open;
}

static inline int touches(const Link *link, const Word *tiles) {
    return (int)(HAS(tiles, link->a) | HAS(tiles, link->b));
}

/* Keeps in p->active the links that are allowed, and could take a tile that is left. */
static int within(Pairings *p, Link **links, int count) {
    int kept = 0;
    spend(p->run, 2 * count);
    for (int i = 0; i < count; i++)
        p->active[kept] = links[i], kept += touches(links[i], p->left) & (int)HAS(p->allowed, links[i]->choice);
    return kept;
}

/* True if tiles are stuck, and then p->trial holds them. */
static int scan(Pairings *p, Link **links, int count) {
    Link **shut = p->shut; /* after a round, the links that may still take a tile */
    for (int changed = 1, due = count, kept; changed; links = shut, due = kept) {
        changed = kept = 0;
        spend(p->run, count);
        for (int i = 0; i < due; i++) {
            Link *link = shut[kept] = links[i];
            int wanted = touches(link, p->trial);
            if (wanted & is_open(p, link, p->trial)) {
                if (touches(link, p->keys)) return 0;
                DROP(p->trial, link->a), DROP(p->trial, link->b);
                changed = 1;
            } else kept += wanted;
        }
    }
    return next_bit(p->trial, p->tile_words, 0) >= 0;
}

/* Allows a choice back, unless that frees the board: then it joins p->clause. Returns the active links' count. */
static int allow_back(Pairings *p, int choice, int count) {
    Link *added[2];
    int adding = 0, freed[4], freeing = 0, keyed = 0;
    for (Link *link = p->links + p->first_link[choice]; link < p->links + p->first_link[choice + 1]; link++) {
        if (!touches(link, p->left)) continue;
        added[adding++] = link;
        if (!is_open(p, link, p->left)) continue;
        if (HAS(p->left, link->a)) freed[freeing++] = link->a;
        if (HAS(p->left, link->b)) freed[freeing++] = link->b;
    }
    memcpy(p->active + count, added, adding * sizeof(Link *));
    if (!freeing) return count + adding;
    memcpy(p->active - adding, added, adding * sizeof(Link *));
    EACH_WORD(p->tile_words) p->trial[w] = p->left[w];
    for (int i = 0; i < freeing; i++) DROP(p->trial, freed[i]), keyed |= (int)HAS(p->keys, freed[i]);
    if (keyed || !scan(p, p->active - adding, adding + count)) {
        ADD(p->clause, choice);
        if (freeing == 1) ADD(p->keys, freed[0]);
        return count;
    }
    int kept = 0;
    EACH_WORD(p->tile_words) p->left[w] = p->trial[w];
    for (int i = 0; i < count + adding; i++)
        p->active[kept] = p->active[i], kept += touches(p->active[i], p->left);
    return kept;
}

/* Sets p->clause to the excluded choices of which a win needs one, since the allowed ones are stuck on p->left. */
static void ways_out(Pairings *p) {
    int count = within(p, p->sorted, p->link_count);
    EACH_WORD(p->words) p->clause[w] = 0;
    for (int step = p->trail_count - 1; p->guesses.count && step >= p->guesses.at[0]; step--)
        EACH_BIT(choice, SET(excluded, step), p->words) {
            spend(p->run, 6);
            count = allow_back(p, choice, count);
        }
    EACH_WORD(p->tile_words) p->keys[w] = 0;
}

/* The next step of the trail, already written, takes effect. */
static void exclude(Pairings *p) {
    const Word *choices = SET(excluded, p->trail_count++);
    EACH_WORD(p->words) p->allowed[w] ^= choices[w];
    p->stamp++;
    EACH_BIT(choice, choices, p->words)
        for (int i = 0; i < p->containing[choice].count; i++) {
            int clause = p->containing[choice].at[i];
            if (p->clauses[clause].stamp != p->stamp) append(p->run, &p->touched, clause);
            p->clauses[clause].stamp = p->stamp;
        }
}

/* Here and below: returns the clause that has no choice left, or NO_CONFLICT. */
static int propagate(Pairings *p) {
    for (int i = 0; i < p->touched.count; i++) {
        const Word *clause = p->clauses[p->touched.at[i]].choices;
        Word *doomed = SET(excluded, p->trail_count), any = 1;
        if (!MEET(clause, p->allowed)) return p->touched.at[i];
        EACH_WORD(p->words) doomed[w] = p->allowed[w];
        for (int word = 0; word < p->words; word++)
            for (Word rest = clause[word] & p->allowed[word]; rest && any; rest &= rest - 1) {
                const Word *rivals = SET(rivals, 64 * word + lowest(rest));
                any = 0;
                EACH_WORD(p->words) any |= doomed[w] &= rivals[w];
            }
        if (!any) continue;
        EACH_WORD(p->words) SET(causes, p->trail_count)[w] = clause[w] & ~p->allowed[w];
        exclude(p);
    }
    spend(p->run, 4 * (int64_t)p->touched.count);
    return NO_CONFLICT;
}

/* The number of the clause that equals p->clause, which is stored if it is new. */
static int stored(Pairings *p) {
    int first = next_bit(p->clause, p->words, 0);
    size_t size = p->words * sizeof(Word);
    for (int i = 0; first >= 0 && i < p->containing[first].count; i++)
        if (!memcmp(p->clauses[p->containing[first].at[i]].choices, p->clause, size))
            return p->containing[first].at[i];
    if (p->clause_count == p->clause_room) {
        Clause *clauses = zeroed(p->run, p->clause_room = 2 * p->clause_room + 64, sizeof(Clause));
        if (p->clause_count) memcpy(clauses, p->clauses, p->clause_count * sizeof(Clause));
        p->clauses = clauses;
    }
    p->clauses[p->clause_count].choices = memcpy(zeroed(p->run, 1, size), p->clause, size);
    EACH_BIT(choice, p->clause, p->words) append(p->run, &p->containing[choice], p->clause_count);
    return p->clause_count++;
}

static int impose(Pairings *p, int clause) {
    p->touched.count = 0;
    append(p->run, &p->touched, clause);
    return propagate(p);
}

static int guess(Pairings *p, int choice) {
    if (!MEET(SET(rivals, choice), p->allowed)) return NO_CONFLICT;
    append(p->run, &p->guesses, p->trail_count);
    EACH_WORD(p->words) {
        SET(excluded, p->trail_count)[w] = SET(rivals, choice)[w] & p->allowed[w];
        SET(causes, p->trail_count)[w] = 0;
    }
    p->touched.count = 0;
    exclude(p);
    return propagate(p);
}

static void take_back(Pairings *p) {
    for (int start = p->guesses.at[--p->guesses.count]; p->trail_count > start; p->trail_count--)
        EACH_WORD(p->words) p->allowed[w] |= SET(excluded, p->trail_count - 1)[w];
}

/* The latest step before `end` that excluded a choice of p->clause, or -1. */
static int step_to_blame(const Pairings *p, int end) {
    while (--end >= 0 && !MEET(p->clause, SET(excluded, end))) {}
    return end;
}

/* Turns p->clause into one that blames a single step. False if no guess was to blame. */
static int trace(Pairings *p) {
    List *guesses = &p->guesses;
    for (int step = step_to_blame(p, p->trail_count); guesses->count; step = step_to_blame(p, step)) {
        while (guesses->count && step < guesses->at[guesses->count - 1]) take_back(p);
        if (!guesses->count) break;
        int earlier = step_to_blame(p, step);
        if (earlier < guesses->at[guesses->count - 1]) {
            for (int fact = 0; fact < guesses->at[0]; fact++)
                EACH_WORD(p->words) p->clause[w] &= ~SET(excluded, fact)[w];
            while (guesses->count && earlier < guesses->at[guesses->count - 1]) take_back(p);
            return 1;
        }
        EACH_WORD(p->words) p->clause[w] = (p->clause[w] & ~SET(excluded, step)[w]) | SET(causes, step)[w];
    }
    return 0;
}

static void prefer(Pairings *p, int choice) {
    EACH_WORD(p->words) p->preferred[w] &= ~SET(rivals, choice)[w];
    ADD(p->preferred, choice);
}

/* By insertion, as few have moved since the last time. */
static void sort_by_blame(Suspect *suspects, int count) {
    for (int i = 1, j; i < count; i++) {
        Suspect moved = suspects[i];
        for (j = i; j; j--) {
            const Suspect *ahead = &suspects[j - 1];
            if (ahead->blame == moved.blame ? ahead->rank < moved.rank : ahead->blame > moved.blame) break;
            suspects[j] = *ahead;
        }
        suspects[j] = moved;
    }
}

static void accuse(Pairings *p, const Word *choices) {
    int count = 0;
    EACH_BIT(choice, choices, p->words) {
        count++;
        if (!p->suspected[choice]) {
            p->suspects[p->suspect_count] = (Suspect){0, p->suspect_count, choice};
            p->suspect_count++;
        }
        p->suspected[choice] = 1;
    }
    double scale = p->weight > 1e300 ? 1e-300 : 1;
    p->weight = p->weight * scale * 1.1;
    for (Suspect *suspect = p->suspects; suspect < p->suspects + p->suspect_count; suspect++) {
        suspect->blame *= scale;
        if (HAS(choices, suspect->choice)) suspect->blame += p->weight / count;
    }
    sort_by_blame(p->suspects, p->suspect_count);
}

static int guess_contested(Pairings *p) {
    int conflict = NO_CONFLICT;
    spend(p->run, 4 * p->suspect_count);
    for (int i = 0; i < p->suspect_count && conflict == NO_CONFLICT; i++) {
        int choice = p->suspects[i].choice;
        const Word *rivals = SET(rivals, choice);
        if (!HAS(p->allowed, choice) || !MEET(rivals, p->allowed)) continue;
        EACH_WORD(p->words) {
            Word usual = rivals[w] & p->preferred[w] & p->allowed[w];
            if (usual) choice = 64 * w + highest(usual);
        }
        conflict = guess(p, choice);
    }
    return conflict;
}

static int fail(Pairings *p) {
    ways_out(p);
    return impose(p, stored(p));
}

static int play(Pairings *p) {
    EACH_WORD(p->tile_words) p->left[w] = p->trial[w] = p->tiles[w];
    int count = within(p, p->sorted, p->link_count), conflict = NO_CONFLICT;
    if (p->suspect_count && scan(p, p->active, count)) {
        EACH_WORD(p->tile_words) p->left[w] = p->trial[w];
        return fail(p);
    }
    for (p->line_length = 0; conflict == NO_CONFLICT && next_bit(p->left, p->tile_words, 0) >= 0;) {
        int ready = 0, settled = 0;
        count = within(p, p->active, count);
        for (int i = 0; i < count; i++) {
            Link *link = p->active[i];
            if (!is_open(p, link, p->left)) continue;
            if (!ready++) p->ready[0] = link;
            if (HAS(p->preferred, link->choice) || !MEET(SET(rivals, link->choice), p->allowed))
                p->ready[settled++] = link;
        }
        if (!ready) return fail(p);
        spend(p->run, 4 * ready);
        for (int i = 0; i < (settled ? settled : 1) && conflict == NO_CONFLICT; i++) {
            Link *link = p->ready[i];
            if (!HAS(p->allowed, link->choice)) continue;
            prefer(p, link->choice);
            conflict = guess(p, link->choice);
            p->line[p->line_length++] = (int)(link - p->links);
            DROP(p->left, link->a), DROP(p->left, link->b);
        }
    }
    return conflict;
}

/* The table: the counts of tile words, choices and links; each link's tiles, choice and count of masks, choice by
 * choice; then the links' sorted order, the guided links and the tiles. Returns each tile's options. */
static Word *read_model(Pairings *p, Run *run) {
    int *table = p->table, count;
    p->run = run;
    p->tile_words = *table++, p->choice_count = *table++, p->link_count = *table++;
    p->words = p->choice_count / 64 + 1;
    size_t set = p->words * sizeof(Word), tile_set = p->tile_words * sizeof(Word), sets = p->choice_count + 1;
    Word *options = zeroed(run, 64 * p->tile_words, set), *watched = zeroed(run, p->link_count, tile_set);
    p->links = zeroed(run, p->link_count, sizeof(Link));
    p->sorted = zeroed(run, p->link_count, sizeof(Link *)), p->ready = zeroed(run, p->link_count, sizeof(Link *));
    p->active = (Link **)zeroed(run, p->link_count + 2, sizeof(Link *)) + 2; /* with room for a choice in front */
    p->shut = zeroed(run, p->link_count + 2, sizeof(Link *));
    p->first_link = zeroed(run, sets, sizeof(int)), p->containing = zeroed(run, sets, sizeof(List));
    p->suspects = zeroed(run, sets, sizeof(Suspect)), p->suspected = zeroed(run, sets, 1);
    p->rivals = zeroed(run, sets, set), p->excluded = zeroed(run, sets, set), p->causes = zeroed(run, sets, set);
    p->allowed = zeroed(run, 1, set), p->preferred = zeroed(run, 1, set);
    p->clause = zeroed(run, 1, set), p->accused = zeroed(run, 1, set);
    p->tiles = zeroed(run, 1, tile_set), p->left = zeroed(run, 1, tile_set);
    p->trial = zeroed(run, 1, tile_set), p->keys = zeroed(run, 1, tile_set);
    for (int i = 0; i < p->link_count; i++, table += 4) {
        Link *link = p->links + i;
        *link = (Link){table[0], table[1], table[2], table[3], 0, p->masks, watched + (size_t)i * p->tile_words};
        p->masks += link->mask_count * p->tile_words;
        p->first_link[link->choice + 1] = i + 1;
        ADD(options + link->a * p->words, link->choice), ADD(options + link->b * p->words, link->choice);
    }
    for (int choice = 0; choice < p->choice_count; choice++) {
        const Link *link = p->links + p->first_link[choice];
        EACH_WORD(p->words) SET(rivals, choice)[w] = options[link->a * p->words + w] | options[link->b * p->words + w];
        DROP(SET(rivals, choice), choice);
        ADD(p->allowed, choice);
    }
    List *order = lists_in(run, &table, &count), *guided = order + 1, *tiles = order + 2;
    for (int i = 0; i < order->count; i++) p->sorted[i] = p->links + order->at[i];
    for (int i = 0; i < guided->count; i++) prefer(p, p->links[guided->at[i]].choice);
    for (int i = 0; i < tiles->count; i++) ADD(p->tiles, tiles->at[i]);
    return options;
}

static int run_pairings(Run *run, void *state) {
    Pairings *p = state;
    const Word *options = read_model(p, run);
    EACH_BIT(tile, p->tiles, p->tile_words) {
        EACH_WORD(p->words) p->clause[w] = options[tile * p->words + w];
        int known = p->clause_count;
        if (stored(p) == known && impose(p, known) != NO_CONFLICT) return DEAD;
    }
    for (int conflict = NO_CONFLICT;; conflict = impose(p, stored(p))) {
        if (conflict == NO_CONFLICT) conflict = guess_contested(p);
        if (conflict == NO_CONFLICT) conflict = play(p);
        if (conflict == NO_CONFLICT) return p->line_length;
        EACH_WORD(p->words) p->clause[w] = p->clauses[conflict].choices[w];
        if (!trace(p)) return DEAD;
        EACH_WORD(p->words) p->accused[w] = p->clauses[conflict].choices[w] | p->clause[w];
        accuse(p, p->accused);
    }
}

/* Writes the number of each link of a win. */
EXPORT int search_pairings(int *table, const uint64_t *masks, int64_t steps, int *line) {
    Pairings pairings = {.table = table, .masks = masks, .line = line, .weight = 1};
    return within_budget(run_pairings, &pairings, steps);
}
