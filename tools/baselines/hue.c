// A frozen opponent for In-Hue-Ence under the default rules: plain iterative alpha-beta with a
// capture search and a hand-set evaluation. It shares nothing with the engine. Do not improve it,
// or past and future match results stop being comparable.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef uint64_t Squares;
enum { RED, ORANGE, YELLOW, GREEN, BLUE, INDIGO, VIOLET, INFLUENCE };
enum { WIN = 100000, MOST_MOVES = 1024, CAPTURE_PLIES = 6 };

typedef struct {
  Squares of_kind[9], all, held[2];
  int8_t kind[64], pips[64], pool[7];
  int side, quiet;
} Board;

// Placing has `from` -1 and the colour in `extra`. Otherwise `extra` is 1 to promote, and a move
// from a square to itself that does not promote is a blast. A pass has `to` -1.
typedef struct {
  int8_t from, to, extra;
  int order;
} Move;

#define ONE(square) ((Squares)1 << (square))
#define FOR_EACH(square, set) \
  for (Squares rest = (set), square; rest && (square = __builtin_ctzll(rest), 1); rest &= rest - 1)

static const int ACROSS[8] = {1, -1, 0, 0, 1, 1, -1, -1}, UP[8] = {0, 0, 1, -1, 1, -1, 1, -1};
static int size, next_square[64][8], out_of_time;
static Squares on_board, sphere[64][7];
static long nodes;
static double deadline;

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);  // So that a busy machine does not weaken it.
  return t.tv_sec + t.tv_nsec / 1e9;
}

static void set_size(int wanted) {
  if (size == wanted) return;
  size = wanted, on_board = 0;
  memset(sphere, 0, sizeof sphere);
  for (int a = 0; a < 64; a++) {
    if (a % 8 >= size || a / 8 >= size) continue;
    on_board |= ONE(a);
    for (int way = 0; way < 8; way++) {
      int file = a % 8 + ACROSS[way], rank = a / 8 + UP[way];
      next_square[a][way] = file < 0 || rank < 0 || file >= size || rank >= size ? -1 : rank * 8 + file;
    }
    for (int b = 0; b < 64; b++)
      for (int pips = abs(a % 8 - b % 8) + abs(a / 8 - b / 8); pips > 0 && pips <= 6; pips++)
        if (b % 8 < size && b / 8 < size) sphere[a][pips] |= ONE(b);
  }
}

// A six-bit counter for every square, one word for each binary digit, in two's complement.
static void tally(Squares digits[6], const Board *b, Squares casters, int subtract) {
  FOR_EACH(square, casters) {
    Squares carry = sphere[square][b->pips[square]];
    for (int i = 0; i < 6; i++) {
      digits[i] ^= carry;
      carry &= subtract ? digits[i] : ~digits[i];
    }
  }
}

static void hold(Board *b, const Squares base[6], Squares light, Squares dark) {
  Squares d[6];
  memcpy(d, base, sizeof d);
  tally(d, b, light, 0);
  tally(d, b, dark, 1);
  b->held[0] = (d[0] | d[1] | d[2] | d[3] | d[4]) & ~d[5];
  b->held[1] = d[5];
}

static void recount(Board *b) {
  Squares base[6] = {0}, seen[128][2] = {{0, 0}}, violets = b->of_kind[VIOLET];
  tally(base, b, b->of_kind[INFLUENCE], 0);
  tally(base, b, b->of_kind[INFLUENCE + 1], 1);
  for (int n = 1; n < 128; n++) {
    hold(b, base, seen[n - 1][0], seen[n - 1][1]);
    Squares light = seen[n][0] = b->held[0] & violets, dark = seen[n][1] = b->held[1] & violets;
    for (int first = n - 1; first >= 0; first--) {
      if (seen[first][0] != seen[n][0] || seen[first][1] != seen[n][1]) continue;
      if (first == n - 1) return;
      for (int i = first; i < n; i++) light &= seen[i][0], dark &= seen[i][1];
      hold(b, base, light, dark);
      b->held[0] = (b->held[0] & ~violets) | light;
      b->held[1] = (b->held[1] & ~violets) | dark;
      return;
    }
  }
}

static Squares dice_of(const Board *b, int side) {
  Squares coloured = b->all & ~b->of_kind[INFLUENCE] & ~b->of_kind[INFLUENCE + 1];
  return (b->held[side] & coloured) | b->of_kind[INFLUENCE + side];
}

static void flip(Board *b, int square) { b->of_kind[b->kind[square]] ^= ONE(square), b->all ^= ONE(square); }
static void put(Board *b, int square, int kind, int pips) { b->kind[square] = kind, b->pips[square] = pips, flip(b, square); }
static int defence(const Board *b, int square) { return b->pips[square] + (b->kind[square] == GREEN); }

static Squares blast(const Board *b, int square) {
  Squares hit = 0;
  FOR_EACH(other, sphere[square][1] & b->all) if (defence(b, other) <= b->pips[square]) hit |= ONE(other);
  return hit;
}

static Board after(const Board *before, Move m) {
  Board b = *before;
  int quiet = m.to < 0;
  if (m.to >= 0 && m.from < 0) {
    b.pool[m.extra]--, put(&b, m.to, m.extra, 1);
  } else if (m.to >= 0 && m.from == m.to && !m.extra) {
    FOR_EACH(square, blast(before, m.from) | ONE(m.from)) flip(&b, square);
  } else if (m.to >= 0) {
    flip(&b, m.from);
    if (b.all & ONE(m.to)) flip(&b, m.to); else quiet = !m.extra;
    put(&b, m.to, before->kind[m.from], before->pips[m.from] + m.extra);
  }
  b.quiet = quiet ? b.quiet + 1 : 0, b.side ^= 1;
  recount(&b);
  return b;
}

static int worth(const Board *b, int square) {
  int kind = b->kind[square], pips = b->pips[square];
  return kind >= INFLUENCE ? 300 + 25 * pips : kind == VIOLET ? 30 + 20 * pips : 30 + 15 * pips;
}

static int evaluate(const Board *b) {
  int total[2];
  for (int side = 0; side < 2; side++) {
    total[side] = 3 * __builtin_popcountll(b->held[side]);
    FOR_EACH(square, dice_of(b, side)) {
      total[side] += worth(b, square);
      for (int steps = 2; b->kind[square] < VIOLET && steps <= 6; steps += 2)  // Fighters close in.
        total[side] += 4 * !!(sphere[square][steps] & b->of_kind[INFLUENCE + 1 - side]);
    }
  }
  return total[b->side] - total[1 - b->side];
}

static int generate(const Board *b, Move *moves, int captures_only) {
  int n = 0;
  Squares theirs = dice_of(b, 1 - b->side);
  FOR_EACH(from, dice_of(b, b->side)) {
    int kind = b->kind[from], can_promote = b->pips[from] < 6;
    if (can_promote && !captures_only) moves[n++] = (Move){from, from, 1, 20};
    if (kind == ORANGE && (!captures_only || blast(b, from) & theirs))
      moves[n++] = (Move){from, from, 0, blast(b, from) & theirs ? 1000 : -10};
    for (int way = kind == INDIGO ? 4 : 0; way < (kind == INDIGO || kind == YELLOW ? 8 : 4); way++)
      for (int to = next_square[from][way]; to >= 0; to = next_square[to][way]) {
        int blocked = b->all >> to & 1, gains = theirs >> to & 1;
        if (blocked && (kind >= VIOLET || defence(b, to) > b->pips[from] + (kind == RED))) break;
        int order = gains ? 1000 + worth(b, to) : blocked ? -20 : 0;
        if (can_promote && (gains || !captures_only)) moves[n++] = (Move){from, to, 1, order + 25};
        if (captures_only ? gains && !can_promote : 1) moves[n++] = (Move){from, to, 0, order};
        if (blocked || (kind != BLUE && kind != INDIGO)) break;
      }
  }
  for (int colour = 0; colour < 7 && !captures_only; colour++)
    FOR_EACH(to, b->pool[colour] ? on_board & ~b->all : 0)
      moves[n++] = (Move){-1, to, colour, b->held[b->side] >> to & 1 ? 22 : -5};
  if (!n && !captures_only) moves[n++] = (Move){-1, -1, 0, 0};
  return n;
}

static void bring_forward(Move *moves, int first, int n) {
  int best = first;
  for (int i = first + 1; i < n; i++) if (moves[i].order > moves[best].order) best = i;
  Move chosen = moves[best];
  moves[best] = moves[first], moves[first] = chosen;
}

static int search(const Board *b, int depth, int ply, int alpha, int beta) {
  int mine = !!b->of_kind[INFLUENCE + b->side], theirs = !!b->of_kind[INFLUENCE + 1 - b->side];
  if (!mine || !theirs || b->quiet >= 100) return (mine - theirs) * (WIN - ply);
  if (++nodes % 256 == 0 && now() > deadline) out_of_time = 1;
  if (out_of_time) return 0;
  if (depth <= 0) {
    int standing = evaluate(b);
    if (standing >= beta || depth <= -CAPTURE_PLIES) return standing;
    if (standing > alpha) alpha = standing;
  }
  Move moves[MOST_MOVES];
  int n = generate(b, moves, depth <= 0);
  for (int i = 0; i < n && alpha < beta; i++) {
    if (i < 12) bring_forward(moves, i, n);
    Board next = after(b, moves[i]);
    int score = -search(&next, depth - 1, ply + 1, -beta, -alpha);
    if (score > alpha) alpha = score;
  }
  return alpha;
}

static Board parse(const char *text) {
  static const char LETTERS[] = "ROYGBIVLD";
  Board b = {0};
  int square = (size - 1) * 8;
  for (; *text != ' '; text++)
    if (*text == '/') square -= 8 + size;
    else if (*text == '.') square++;
    else put(&b, square++, strchr(LETTERS, *text) - LETTERS, text[1] - '0'), text++;
  b.side = text[1] == 'D', b.quiet = atoi(text + 11);
  for (int colour = 0; colour < 7; colour++) b.pool[colour] = text[3 + colour] - '0';
  recount(&b);
  return b;
}

// Writes the chosen move's notation to `out`. The seed only breaks ties.
void choose(int board_size, const char *text, double seconds, int most_depth, unsigned seed, char *out) {
  deadline = now() + seconds, out_of_time = 0;
  set_size(board_size);
  Board b = parse(text);
  Move moves[MOST_MOVES];
  int n = generate(&b, moves, 0);
  for (int i = 0; i < n; i++) moves[i].order += rand_r(&seed) % 8;
  for (int i = 0; i < n; i++) bring_forward(moves, i, n);
  for (int depth = 1; depth <= most_depth && !out_of_time; depth++)
    for (int i = 0, alpha = -2 * WIN; i < n; i++) {
      Board next = after(&b, moves[i]);
      int score = -search(&next, depth - 1, 1, -2 * WIN, -alpha);
      if (out_of_time) break;
      if (score <= alpha) continue;
      Move best = moves[i];
      memmove(moves + 1, moves, i * sizeof best);
      moves[0] = best, alpha = score;
    }
  Move m = moves[0];
  char from[3] = {'a' + m.from % 8, '1' + m.from / 8}, to[3] = {'a' + m.to % 8, '1' + m.to / 8};
  if (m.to < 0) strcpy(out, "pass");
  else if (m.from < 0) sprintf(out, "%c@%s", "ROYGBIV"[m.extra], to);
  else if (m.from == m.to) sprintf(out, "%s%c", to, m.extra ? '+' : '*');
  else sprintf(out, "%s%c%s%s", from, b.all >> m.to & 1 ? 'x' : '-', to, m.extra ? "+" : "");
}
