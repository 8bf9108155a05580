// The usual competitive solution to the minefield: buffered input, marking, then a queue.

#include <cstdio>
#include <queue>
#include <utility>
#include <vector>

static char buffer[1 << 16];
static size_t used, filled;

static inline int next_byte() {
    if (used == filled) {
        filled = fread(buffer, 1, sizeof buffer, stdin);
        used = 0;
        if (filled == 0) return EOF;
    }
    return buffer[used++];
}

static inline int next_number() {
    int byte = next_byte(), number = 0;
    while (byte != EOF && byte < '0') byte = next_byte();
    for (; byte >= '0'; byte = next_byte()) number = 10 * number + byte - '0';
    return number;
}

static const int dy[] = {0, 0, -1, 1}, dx[] = {-1, 1, 0, 0};

static int shortest(const std::vector<std::vector<int>> &field, int rows, int columns) {
    auto inside = [&](int y, int x) { return y >= 0 && y < rows && x >= 0 && x < columns; };
    auto safe = field;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            if (field[y][x] == 0)
                for (int k = 0; k < 4; k++)
                    if (inside(y + dy[k], x + dx[k])) safe[y + dy[k]][x + dx[k]] = 0;

    std::vector<std::vector<int>> distance(rows, std::vector<int>(columns, -1));
    std::queue<std::pair<int, int>> frontier;
    for (int y = 0; y < rows; y++)
        if (safe[y][0]) {
            distance[y][0] = 0;
            frontier.push({y, 0});
        }
    for (; !frontier.empty(); frontier.pop()) {
        auto [y, x] = frontier.front();
        if (x == columns - 1) return distance[y][x];
        for (int k = 0; k < 4; k++) {
            int row = y + dy[k], column = x + dx[k];
            if (inside(row, column) && safe[row][column] && distance[row][column] < 0) {
                distance[row][column] = distance[y][x] + 1;
                frontier.push({row, column});
            }
        }
    }
    return -1;
}

int main(int count, char **arguments) {
    if (count > 1 && !freopen(arguments[1], "rb", stdin)) return 1;
    for (int cases = next_number(); cases > 0; cases--) {
        int rows = next_number(), columns = next_number();
        std::vector<std::vector<int>> field(rows, std::vector<int>(columns));
        for (auto &row : field)
            for (int &cell : row) cell = next_number();
        printf("%d\n", shortest(field, rows, columns));
    }
}
