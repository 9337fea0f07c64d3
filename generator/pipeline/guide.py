"""Runs the stages, ranks and plans every job, and assembles the `Guide`."""

from collections.abc import Sequence
from itertools import batched, chain

from syllabridge.parallel import parallel_map
from syllabridge.pipeline.prefetch import Prefetcher
from syllabridge.pipeline.runner import Pipeline
from syllabridge.records.advice import Advice, sort_jobs
from syllabridge.records.guide import Guide, Sources
lazy from syllabridge.ranking.evidence.demand import Query
lazy from syllabridge.ranking.evidence.ranker import BATCH_SIZE, EvidenceRanker


def make_guide(pipeline: Pipeline) -> Guide:
    """Run every stage in order, overlapping those that are independent."""
    settings = pipeline.catalog.settings
    prefetcher = Prefetcher(pipeline)
    prefetcher.run_extraction()
    with prefetcher.prefetch_stages("concept_map"):
        ranker = pipeline.ranker
        with pipeline.progress.time_stage("Rankings"):
            queries = sorted(ranker.jobs, key=lambda query: query.career_job_index)
            batches = list(batched(queries, BATCH_SIZE, strict=False))
            results = parallel_map(_advise_batch, ranker, batches, use_workers=len(batches) > 3)
            jobs = sort_jobs(chain.from_iterable(results), settings.job_pages)
    concepts = pipeline.concept_map.concepts

    with pipeline.progress.time_stage("Plans"):
        plans = pipeline.plan_jobs(jobs)
        program_plans = tuple(map(pipeline.planner.plan_program, range(len(pipeline.programs))))

    return Guide(
        settings=settings,
        sources=_describe_sources(pipeline),
        courses=pipeline.courses,
        syllabi=pipeline.syllabi,
        programs=pipeline.programs,
        skills=pipeline.vocabulary.skills,
        concepts=concepts,
        jobs=tuple(jobs),
        plans=plans,
        program_plans=program_plans,
        traits=pipeline.traits,
        strings=pipeline.strings,
    )


def _advise_batch(ranker: EvidenceRanker, batch: Sequence[Query]) -> list[Advice]:
    return list(ranker.advise_jobs(batch))


def _describe_sources(pipeline: Pipeline) -> Sources:
    catalog, job_index = pipeline.catalog, pipeline.jobs.index
    added_origin = "both" if catalog.list_files("skills") else "built-in"
    imported_paths = (*catalog.list_files("skills"), *catalog.list_files("candidates"))
    return Sources(
        postings=len(job_index.job_indices),
        reposts=job_index.duplicate_count,
        employers=job_index.employer_count,
        occupations=len(job_index.occupations.statements),
        onet=job_index.occupations.source,
        skills_origin=added_origin if catalog.settings.vocabulary == "add" else "college",
        dbpedia=any(".dbpedia." in path.name for path in imported_paths),
    )
