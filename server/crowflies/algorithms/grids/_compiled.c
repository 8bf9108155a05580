/* The loops that touch every cell. `_plain.py` is the twin, for machines with no compiler. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

/* A cell's byte holds these flags and, once it is reached, the move that led to it. */
enum { OPEN = 1, GOAL = 2, MOVE_SHIFT = 2 };

/* Closed cells surround the grid, one column and two rows, so no move needs a bounds check. */
typedef struct {
    int width, height, stride, moves[4];
    unsigned char *cells;
    int *frontier, *following;
    int frontier_size;
    int goal; /* The first that was reached, or 0. */
} Search;

/* The height of a grid, or -1 with an exception set. */
static int height_of(Py_ssize_t size, int width)
{
    if (width > 0 && size > 0 && size % width == 0 && size < INT_MAX / 8)
        return (int)(size / width);
    PyErr_SetString(PyExc_ValueError, "the cells do not fill rows of that width");
    return -1;
}

static Py_ssize_t number_at(PyObject *numbers, Py_ssize_t index)
{
    PyObject *item = PySequence_GetItem(numbers, index);
    Py_ssize_t number = item ? PyNumber_AsSsize_t(item, NULL) : -1;
    Py_XDECREF(item);
    return number;
}

/* Flag the goals, or put the open starts on the frontier. */
static int place(Search *search, PyObject *numbers, int are_goals)
{
    Py_ssize_t count = PySequence_Size(numbers), number = 0, step = 0;
    for (Py_ssize_t i = 0; i < count; i++) {
        /* A range may be a column of millions of cells, so it is stepped through here. */
        Py_ssize_t last = number;
        number = i > 1 && PyRange_Check(numbers) ? last + step : number_at(numbers, i);
        if (number < 0 || number >= search->width * search->height) {
            PyErr_SetString(PyExc_ValueError, "a start or goal is not a cell of the grid");
            return -1;
        }
        step = number - last;
        int cell = (int)number + (int)number / search->width + search->stride;
        if (are_goals) {
            search->cells[cell] |= GOAL;
        } else if (search->cells[cell] & OPEN) {
            search->cells[cell] ^= OPEN;
            search->frontier[search->frontier_size++] = cell;
            if (search->cells[cell] & GOAL && !search->goal)
                search->goal = cell;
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

/* Move the frontier one step further out. It stops at the first goal that it reaches. */
static inline void advance(Search *search)
{
    unsigned char *cells = search->cells;
    int *frontier = search->frontier, *following = search->following;
    int size = search->frontier_size, found = 0;
    int moves[4]; /* A copy of its own, which the compiler can keep in registers. */
    memcpy(moves, search->moves, sizeof moves);

    for (int i = 0; i < size; i++) {
        int cell = frontier[i];
        for (int move = 0; move < 4; move++) {
            int other = cell + moves[move];
            if (cells[other] & OPEN) {
                cells[other] ^= OPEN | move << MOVE_SHIFT;
                following[found++] = other;
                if (cells[other] & GOAL) {
                    search->goal = other;
                    return;
                }
            }
        }
    }
    search->frontier = following;
    search->following = frontier;
    search->frontier_size = found;
}

static int steps_to_goal(Search *search)
{
    int distance = 0;
    for (; search->frontier_size && !search->goal; distance++)
        advance(search);
    return search->goal ? distance : -1;
}

static int unpadded(const Search *search, int cell)
{
    cell -= search->stride;
    return cell - cell / search->stride;
}

/* Follow the moves back from the goal, filling the bytes of an array of ints from its end. */
static PyObject *trace(const Search *search, int length)
{
    PyObject *route = PyBytes_FromStringAndSize(NULL, (length + 1) * sizeof(int));
    for (int i = length, cell = search->goal; route && i >= 0; i--) {
        int number = unpadded(search, cell);
        memcpy(PyBytes_AS_STRING(route) + i * sizeof number, &number, sizeof number);
        cell -= search->moves[search->cells[cell] >> MOVE_SHIFT];
    }
    return route;
}

static PyObject *label(Search *search)
{
    int size = search->width * search->height;
    PyObject *unreached = Py_BuildValue("[i]", -1);
    PyObject *labels = unreached ? PySequence_Repeat(unreached, size) : NULL;
    Py_XDECREF(unreached);
    for (int distance = 0; labels && search->frontier_size && !search->goal; distance++) {
        PyObject *number = PyLong_FromLong(distance);
        if (!number)
            Py_CLEAR(labels);
        for (int i = 0; labels && i < search->frontier_size; i++)
            PyList_SetItem(labels, unpadded(search, search->frontier[i]), Py_NewRef(number));
        Py_XDECREF(number);
        advance(search);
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
    const char *field;
    Py_ssize_t size;
    int width, height;
    if (!PyArg_ParseTuple(arguments, "iy#", &width, &field, &size)
        || (height = height_of(size, width)) < 0)
        return NULL;

    PyObject *result = PyBytes_FromStringAndSize(NULL, size);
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

    PyObject *result = PyBytes_FromStringAndSize(NULL, (Py_ssize_t)width * height);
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
