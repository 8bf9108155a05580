"""The notes of the lesson on weights, against NetworkX and the replays."""

from itertools import pairwise

import networkx as nx

from support.rooms.lesson_facts import facts_of

LESSON = "weights"


def roads(board, time=lambda minutes: minutes):
    graph = nx.Graph()
    graph.add_weighted_edges_from(
        (board.names[a], board.names[b], time(int(minutes))) for a, b, minutes in board.roads
    )
    return graph


def only_quickest(board, graph):
    ends = board.names[board.start], board.names[board.goal]
    (way,) = nx.all_shortest_paths(graph, *ends, weight="weight")
    return way


def minutes(graph, way):
    return nx.path_weight(graph, list(way), "weight")


def told(graph, way):
    return f"{'–'.join(way)}, at {minutes(graph, way)}"


def settled(facts):
    _, steps = facts.replay("dijkstra")
    marks = (mark for step in steps for mark in step.marks)
    return [facts.board.names[town] for town, mark in marks if mark == "settled"]


def test_the_fewest_roads_are_not_the_quickest():
    with facts_of(LESSON, 1) as facts:
        graph = roads(facts.board)
        assert nx.shortest_path_length(graph, "A", "C") == 2
        facts.says(
            f"A–B–C, has the fewest roads and takes {minutes(graph, 'ABC')} minutes",
            f"quickest is {told(graph, only_quickest(facts.board, graph))}.",
            f"call it out: {', '.join(settled(facts))}.",
        )


def test_the_goals_label_falls_twice():
    with facts_of(LESSON, 2) as facts:
        graph = roads(facts.board)
        way, greedy = only_quickest(facts.board, graph), ["A"]
        while greedy[-1] != "H":
            onward = set(graph[greedy[-1]]) - set(greedy)
            greedy.append(min(onward, key=lambda town: minutes(graph, [greedy[-1], town])))
        assert way[1] == max(graph["A"], key=lambda town: minutes(graph, ["A", town]))
        labels = (label for step in facts.replay("dijkstra")[1] for label in step.labels)
        offers = [f"{time:g}" for town, time in labels if town == facts.board.goal]
        times = nx.shortest_path_length(graph, "A", weight="weight")
        assert settled(facts).index("E") < settled(facts).index("H")
        facts.says(
            f"way is {told(graph, way)} minutes",
            f"gives {told(graph, greedy)}.",
            f"goes {', '.join(offers)}.",
            f"gave back 13 minutes, E could be reached in {times['H'] - 13},",
            f"E was settled at {times['E']},",
        )


def test_a_delay_on_every_road_changes_the_way_and_doubling_does_not():
    with facts_of(LESSON, 3) as facts:
        graph, delayed = roads(facts.board), roads(facts.board, lambda minutes: minutes + 10)
        old, new = only_quickest(facts.board, graph), only_quickest(facts.board, delayed)
        assert only_quickest(facts.board, roads(facts.board, lambda minutes: 2 * minutes)) == old
        assert len(settled(facts)) == len(graph)
        facts.says(
            "add 10 minutes",
            "adding 10 changes it",
            f"way is {told(graph, old)} minutes",
            f"all {len(graph)} towns",
            f"has {len(old) - 1} roads and now takes {minutes(delayed, old)}.",
            f"{'–'.join(new)} has {len(new) - 1}, and goes from {minutes(graph, new)} to "
            f"{minutes(delayed, new)},",
        )


def test_the_matrix_places_the_fire_station():
    with facts_of(LESSON, 4) as facts:
        board, graph = facts.board, roads(facts.board)
        outcome, steps = facts.replay("floyd-warshall")
        (first, was), (second, now) = (
            (board.names[step.focus[0]], time)
            for step in steps
            for *ends, time in step.matrix
            if ends == [board.start, board.goal]
        )
        times = nx.floyd_warshall(graph)
        worst = nx.eccentricity(graph, weight="weight")
        best, runner_up = sorted(worst, key=worst.get)[:2]
        assert outcome.work == len(graph) ** 3
        facts.says(
            f"way is {told(graph, only_quickest(board, graph))} minutes",
            f"until {first} is allowed, when it becomes {was:g}, and it falls to {now:g} when "
            f"{second} is allowed",
            f"A to E is {times['A']['E']:g}, and E to D is {times['E']['D']:g}.",
            f"That is {best}, with nothing over {worst[best]} minutes; {runner_up} comes next, "
            f"with {worst[runner_up]}.",
            f"{outcome.work} comparisons",
        )


def test_the_exercises_values_fall_and_tie():
    with facts_of(LESSON, 5) as facts:
        graph = roads(facts.board)
        times = nx.shortest_path_length(graph, "A", weight="weight")
        order = sorted(times, key=lambda town: (times[town], town))
        first_offers = {
            town: times[via] + minutes(graph, via + town)
            for town in order[1:]
            for via in [min(graph[town], key=order.index)]
        }
        fallen = [
            f"{it} from {was} to {times[it]}" for it, was in first_offers.items() if was > times[it]
        ]
        (a, b), (c, d) = (pair for pair in pairwise(order) if times[pair[0]] == times[pair[1]])
        assert len(fallen) == 3
        facts.says(
            f"values are {', '.join(f'{town} {times[town]}' for town in order)},",
            f"route is {'–'.join(only_quickest(facts.board, graph))}.",
            f"on the way: {', '.join(fallen)}.",
            f"H would be at {times['G'] + minutes(graph, 'GH')}, so its {first_offers['H']} stands",
            f"{a} ties with {b}, and {c} with {d}.",
        )
