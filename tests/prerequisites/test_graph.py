from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csgraph

from syllabridge.algorithms.matrices import build_count_matrix
from syllabridge.diagnostics import Problems
from syllabridge.prerequisites.graph import Edge, PrerequisiteGraph, build_acyclic_graph
from syllabridge.records.skills import Origin

NODE_COUNT = 7
EDGE_LISTS = st.lists(
    st.permutations(range(NODE_COUNT)).map(lambda p: (p[0], p[1])), unique=True, max_size=20
)


def compute_closure(pairs):
    adjacency = build_count_matrix(
        ([b for a, b in pairs if a == row] for row in range(NODE_COUNT)), NODE_COUNT
    )
    distances = csgraph.shortest_path(adjacency)
    return {
        (a, b)
        for a in range(NODE_COUNT)
        for b in range(NODE_COUNT)
        if 0 < distances[a, b] < NODE_COUNT
    }


@given(EDGE_LISTS)
def test_the_graph_is_a_maximal_acyclic_transitive_reduction(declared):
    problems = Problems()
    graph = build_acyclic_graph(
        [Edge(*edge, Origin.COLLEGE) for edge in declared], "ABCDEFG", problems
    )
    reduction = {
        (a, item.skill) for a in range(NODE_COUNT) for item in graph.list_direct_prerequisites(a, 1)
    }
    closure = compute_closure(reduction)
    dropped = [(a, b) for a, b in declared if (a, b) not in closure]
    assert reduction <= set(declared)
    assert not any((b, a) in closure for a, b in closure)
    assert not any(edge in compute_closure(reduction - {edge}) for edge in reduction)
    assert all((b, a) in closure for a, b in dropped)
    assert len(problems.warnings) == len(dropped)


def test_the_limit_truncates_all_edges_except_the_colleges():
    origins = [Origin.COLLEGE] * 3 + [Origin.VOCABULARY] * 3
    graph = PrerequisiteGraph(Edge(0, other, origin) for other, origin in enumerate(origins, 1))
    assert [item.skill for item in graph.list_direct_prerequisites(0, 2)] == [1, 2, 3]
    assert [item.skill for item in graph.list_direct_prerequisites(0, 4)] == [1, 2, 3, 4]
