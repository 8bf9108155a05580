/* The loops that touch every cell. `_plain.py` is the twin, for machines with no compiler. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* A cell's byte holds these flags and, once it is reached, the move that led to it. */
enum { OPEN = 1, GOAL = 2, MOVE_SHIFT = 2 };
enum { ROWS_AHEAD = 32, CELLS_AHEAD = 8, PAGE = 1 << 12, LARGE_BLOCK = 1 << 22 };

/* Closed cells surround the grid, one column and two rows, so no move needs a bounds check. */
typedef struct {
    int width, height, stride, moves[4];
    unsigned char *cells;
    int *frontier, *following;
    int frontier_size;
    int goal;
} Search;

/* Linux hands out memory a small page at a time unless asked. It is free to refuse. */
static void ask_for_large_pages(void *block, size_t size)
{
#ifdef MADV_HUGEPAGE
    if (size >= LARGE_BLOCK)
        madvise((char *)block + PAGE - (uintptr_t)block % PAGE, size - PAGE, MADV_HUGEPAGE);
#endif
}

static PyObject *new_bytes(Py_ssize_t size)
{
    PyObject *bytes = PyBytes_FromStringAndSize(NULL, size);
    if (bytes)
        ask_for_large_pages(PyBytes_AS_STRING(bytes), size);
    return bytes;
}

/* The height of a grid, or -1 with an exception set. */
static int height_of(Py_ssize_t size, int width)
{
    if (width > 0 && size > 0 && size % width == 0 && size < INT_MAX / 8)
        return (int)(size / width);
    PyErr_SetString(PyExc_ValueError, "the cells do not fill rows of that width");
    return -1;
}

/* Flag the goals, or put the starts on the frontier. */
static int place(Search *search, PyObject *numbers, int are_goals)
{
    Py_ssize_t count = PySequence_Size(numbers);
    for (Py_ssize_t i = 0; i < count; i++) {
        PyObject *item = PySequence_GetItem(numbers, i);
        Py_ssize_t number = item ? PyNumber_AsSsize_t(item, NULL) : -1;
        Py_XDECREF(item);
        if (number < 0 || number >= search->width * search->height) {
            PyErr_SetString(PyExc_ValueError, "a start or goal is not a cell of the grid");
            return -1;
        }
        int cell = (int)(number + number / search->width + search->stride);
        if (are_goals) {
            search->cells[cell] |= GOAL;
        } else if (search->cells[cell] & OPEN) {
            search->cells[cell] ^= OPEN;
            search->frontier[search->frontier_size++] = cell;
        }
    }
    return count < 0 ? -1 : 0;
}

static void open_row(unsigned char *row, const char *passable, int width)
{
    for (int x = 0; x < width; x++)
        row[x] = passable[x] & OPEN;
}

/* Read (width, passable, starts[, goals]). Call `release` afterwards, even on failure. */
static int prepare(Search *search, PyObject *arguments)
{
    const char *passable;
    Py_ssize_t size;
    PyObject *starts, *goals = NULL;
    int width, height;
    if (!PyArg_ParseTuple(arguments, "iy#O|O", &width, &passable, &size, &starts, &goals)
        || (height = height_of(size, width)) < 0)
        return -1;

    int stride = width + 1;
    *search = (Search){width, height, stride, {1, stride, -stride, -1}};
    search->cells = PyMem_Calloc(height + 2, stride);
    /* Room for the worst case costs nothing until it is written to. */
    search->frontier = PyMem_New(int, size);
    search->following = PyMem_New(int, size);
    if (!search->cells || !search->frontier || !search->following) {
        PyErr_NoMemory();
        return -1;
    }
    ask_for_large_pages(search->cells, size);
    for (int y = 0; y < height; y++)
        open_row(search->cells + (y + 1) * stride, passable + y * width, width);
    return goals && place(search, goals, 1) < 0 ? -1 : place(search, starts, 0);
}

static void release(Search *search)
{
    PyMem_Free(search->cells);
    PyMem_Free(search->frontier);
    PyMem_Free(search->following);
}

/* On a large grid each row lies far from the last in memory, and a wide frontier or a walk along
   a corridor would wait for every one. This asks the processor to fetch a cell that will soon be
   wanted, which is harmless even where the grid has no such cell. */
static inline void look_ahead(const Search *search, int cell, int move, intptr_t steps)
{
#ifdef __GNUC__
    __builtin_prefetch((void *)((intptr_t)search->cells + cell + steps * move));
#endif
}

/* Move the frontier one step further out. Returns 1, and stops, if it holds a goal. */
static inline int advance(Search *search)
{
    unsigned char *cells = search->cells;
    int *frontier = search->frontier, *following = search->following;
    int size = search->frontier_size, found = 0;
    int moves[4]; /* A copy of its own, which the compiler can keep in registers. */
    memcpy(moves, search->moves, sizeof moves);

    for (int i = 0; i < size; i++) {
        for (int rows = -1; rows <= 1 && i + CELLS_AHEAD < size; rows++)
            look_ahead(search, frontier[i + CELLS_AHEAD], search->stride, rows);
        int cell = frontier[i];
        if (cells[cell] & GOAL) {
            search->goal = cell;
            return 1;
        }
        for (int move = 0; move < 4; move++) {
            int other = cell + moves[move];
            if (cells[other] & OPEN) {
                cells[other] ^= OPEN | move << MOVE_SHIFT;
                following[found++] = other;
            }
        }
    }
    search->frontier = following;
    search->following = frontier;
    search->frontier_size = found;
    return 0;
}

static int steps_to_goal(Search *search)
{
    for (int distance = 0; search->frontier_size; distance++) {
        look_ahead(search, search->frontier[0], search->stride, ROWS_AHEAD);
        look_ahead(search, search->frontier[0], search->stride, -ROWS_AHEAD);
        if (advance(search))
            return distance;
    }
    return -1;
}

static int unpadded(const Search *search, int cell)
{
    cell -= search->stride;
    return cell - cell / search->stride;
}

/* Follow the moves back from the goal, filling the bytes of an array of ints from its end. */
static PyObject *trace(const Search *search, int length)
{
    PyObject *route = new_bytes((length + 1) * sizeof(int));
    for (int i = length, cell = search->goal; route && i >= 0; i--) {
        int number = unpadded(search, cell);
        memcpy(PyBytes_AS_STRING(route) + i * sizeof number, &number, sizeof number);
        int back = -search->moves[search->cells[cell] >> MOVE_SHIFT];
        look_ahead(search, cell, back, ROWS_AHEAD);
        cell += back;
    }
    return route;
}

static PyObject *label(Search *search)
{
    int size = search->width * search->height;
    PyObject *unreached = Py_BuildValue("[i]", -1);
    PyObject *labels = unreached ? PySequence_Repeat(unreached, size) : NULL;
    Py_XDECREF(unreached);
    for (int distance = 0; labels && search->frontier_size; distance++) {
        PyObject *number = PyLong_FromLong(distance);
        if (!number)
            Py_CLEAR(labels);
        for (int i = 0; labels && i < search->frontier_size; i++)
            PyList_SetItem(labels, unpadded(search, search->frontier[i]), Py_NewRef(number));
        Py_XDECREF(number);
        if (advance(search))
            break;
    }
    return labels;
}

static PyObject *shortest_route(PyObject *module, PyObject *arguments)
{
    Search search = {0};
    PyObject *route = prepare(&search, arguments) ? NULL : trace(&search, steps_to_goal(&search));
    release(&search);
    return route;
}

static PyObject *distances(PyObject *module, PyObject *arguments)
{
    Search search = {0};
    PyObject *labels = prepare(&search, arguments) ? NULL : label(&search);
    release(&search);
    return labels;
}

static PyObject *safe_cells(PyObject *module, PyObject *arguments)
{
    Py_buffer view;
    int width;
    if (!PyArg_ParseTuple(arguments, "iy*", &width, &view))
        return NULL;

    const char *field = view.buf;
    const int height = height_of(view.len, width);
    PyObject *result = height < 0 ? NULL : new_bytes(view.len);
    const int last = width - 1;
    for (int y = 0; result && y < height; y++) {
        char *safe = PyBytes_AS_STRING(result) + y * width;
        const char *row = field + y * width;
        /* At an edge, a row stands in for the neighbour that it lacks. */
        const char *above = y > 0 ? row - width : row;
        const char *below = y + 1 < height ? row + width : row;
        for (int x = 0; x <= last; x++)
            safe[x] = above[x] & row[x] & below[x];
        for (int x = 0; x < last; x++)
            safe[x] &= row[x + 1];
        for (int x = 1; x <= last; x++)
            safe[x] &= row[x - 1];
    }
    PyBuffer_Release(&view);
    return result;
}

static PyObject *printed_cells(PyObject *module, PyObject *arguments)
{
    const char *data;
    Py_ssize_t size, begin;
    int width, height;
    if (!PyArg_ParseTuple(arguments, "iiy#n", &width, &height, &data, &size, &begin))
        return NULL;
    if (width < 1 || height < 1 || begin < 0 || (size - begin) / 2 / width < height)
        Py_RETURN_NONE;

    PyObject *result = new_bytes((Py_ssize_t)width * height);
    const int last = width - 1;
    char stray = 0; /* Bits that differ from what should be there. */
    for (Py_ssize_t y = 0; result && y < height; y++) {
        char *cells = PyBytes_AS_STRING(result) + y * width;
        const char *row = data + begin + 2 * y * width;
        for (Py_ssize_t x = 0; x <= last; x++) {
            cells[x] = row[2 * x] ^ '0';
            stray |= cells[x] & ~1;
        }
        for (Py_ssize_t x = 0; x < last; x++)
            stray |= row[2 * x + 1] ^ ' ';
        stray |= row[2 * (Py_ssize_t)last + 1] ^ '\n';
    }
    if (stray)
        Py_SETREF(result, Py_NewRef(Py_None));
    return result;
}

static PyMethodDef functions[] = {
    {"shortest_route", shortest_route, METH_VARARGS},
    {"distances", distances, METH_VARARGS},
    {"safe_cells", safe_cells, METH_VARARGS},
    {"printed_cells", printed_cells, METH_VARARGS},
    {NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_compiled", NULL, 0, functions};

PyMODINIT_FUNC PyInit__compiled(void)
{
    return PyModuleDef_Init(&definition);
}
