"""Connects the stages. Each runs, or is loaded from the cache, when its result is first read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from syllabridge import parallel
from syllabridge.algorithms.hashing import compute_digest, hash_record
from syllabridge.diagnostics import Problem, Problems, StageProblems, UserError
from syllabridge.pipeline import keys, stages
from syllabridge.pipeline.cache import ItemCache, get_or_compute
from syllabridge.pipeline.stages import SkillIndex
from syllabridge.progress import Progress
from syllabridge.ranking import Ranker, RankerName
from syllabridge.readers import Catalog
from syllabridge.records.catalog import Action, Override
lazy from syllabridge.courses.traits import infer_course_traits
lazy from syllabridge.jobs.job_index import JobAnalysis
lazy from syllabridge.jobs.mining import (
    CoursePhrases,
    MinedSkills,
    collect_course_phrases,
    mine_skills,
)
lazy from syllabridge.pipeline.plan_cache import PlanCache, remove_prose
lazy from syllabridge.planning.planner import Planner
lazy from syllabridge.prerequisites.concept_map import ConceptMap, build_concept_map
lazy from syllabridge.prerequisites.concept_model import ConceptModel
lazy from syllabridge.prerequisites.training_data import TrainingData, build_training_data
lazy from syllabridge.programs.matching import ProgramMatcher
lazy from syllabridge.ranking.baselines import (
    Bm25Ranker,
    CosineIndex,
    CosineRanker,
    build_cosine_index,
    build_course_bm25_index,
)
lazy from syllabridge.ranking.evidence.graph import CourseGraph, build_course_graph
lazy from syllabridge.ranking.evidence.ranker import EvidenceRanker, RankerInputs
lazy from syllabridge.ranking.evidence.weights import Weights
lazy from syllabridge.ranking.paper import PaperGraph, PaperRanker, build_paper_graph
lazy from syllabridge.records.advice import Advice
lazy from syllabridge.records.catalog import Outlook, Posting
lazy from syllabridge.records.courses import Course, Program
lazy from syllabridge.records.plans import Plan
lazy from syllabridge.records.skills import Syllabus
lazy from syllabridge.records.strings import StringEntry
lazy from syllabridge.records.traits import CourseTraits
lazy from syllabridge.site.strings import check_strings
lazy from syllabridge.skills.course_texts import CourseText, parse_course_texts
lazy from syllabridge.skills.forms import compile_forms
lazy from syllabridge.skills.matcher import Matcher
lazy from syllabridge.skills.subjects import SubjectIndex, build_subject_index
lazy from syllabridge.skills.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class _StageOutput[Result]:
    result: Result
    problems: list[Problem]


class Pipeline:
    """The results of the stages for one catalog."""

    def __init__(self, catalog: Catalog, progress: Progress | None = None) -> None:
        self.catalog = catalog
        self.progress = progress or Progress()
        self._problems = StageProblems()

    def __reduce__(self) -> tuple[type[Pipeline], tuple[Catalog]]:
        """Omit the results, which a spawned worker loads from the cache if it needs them."""
        return Pipeline, (self.catalog,)

    @property
    def problems(self) -> Problems:
        """The problems of the stages whose results have been read."""
        return self._problems.merge_stages()

    @cached_property
    def overrides(self) -> tuple[Override, ...]:
        return self.catalog.read_overrides(self._problems.open_stage("Overrides"))

    @cached_property
    def strings(self) -> tuple[StringEntry, ...]:
        problems = self._problems.open_stage("Strings")
        entries = self.catalog.read_strings(problems)
        if entries:
            check_strings(entries, self.catalog.directory, problems)
        return entries

    @cached_property
    def base_vocabulary(self) -> Vocabulary:
        """The built-in and the college's skills, without mined ones."""
        compute = partial(stages.load_vocabulary, self.catalog, self.overrides)
        return self._run_stage("Vocabulary", keys.VOCABULARY, compute)

    @cached_property
    def base_skills(self) -> SkillIndex:
        key = self.compute_key(keys.VOCABULARY)
        return _index_skills(self.base_vocabulary, key)

    @cached_property
    def subjects(self) -> SubjectIndex:
        key = self.compute_key(keys.VOCABULARY)
        return get_or_compute("subjects", key, lambda: build_subject_index(self.base_vocabulary))

    @cached_property
    def courses(self) -> tuple[Course, ...]:
        compute = partial(stages.load_courses, self.catalog, self._open_item_cache("rules"))
        return self._run_stage("Courses and rules", keys.COURSES, compute)

    @cached_property
    def traits(self) -> tuple[CourseTraits, ...]:
        key = self.compute_key(keys.COURSES)
        return get_or_compute("traits", key, lambda: infer_course_traits(self.courses))

    @cached_property
    def course_phrases(self) -> CoursePhrases:
        def collect_phrases() -> CoursePhrases:
            return collect_course_phrases(self.courses, self._open_item_cache("phrases-by-course"))

        return get_or_compute("course-phrases", self.compute_key(keys.COURSES), collect_phrases)

    @cached_property
    def programs(self) -> tuple[Program, ...]:
        load_programs = partial(stages.load_programs, self.catalog, self.courses)
        return self._run_stage("Programs", keys.PROGRAMS, load_programs)

    @property
    def posting_rows(self) -> tuple[Posting, ...]:
        """For a worker to cache. They are not kept in memory, and `jobs` reports their problems."""
        return self._read_postings(Problems())

    @cached_property
    def jobs(self) -> JobAnalysis:
        def compute_jobs(problems: Problems) -> JobAnalysis:
            vocabulary_key = self.compute_key(keys.VOCABULARY)
            return stages.analyze_jobs(
                self.catalog,
                self._read_postings(problems),
                self.overrides,
                self.base_skills,
                lambda namespace: self._open_item_cache(namespace, vocabulary_key),
                problems,
            )

        return self._run_stage("Postings", keys.JOBS, compute_jobs)

    @cached_property
    def mined_skills(self) -> MinedSkills:
        def compute_mined_skills(_: Problems) -> MinedSkills:
            return mine_skills(
                self.course_phrases,
                self.jobs.posting_text,
                self.base_skills.matcher,
                self._open_item_cache("posting-phrases"),
            )

        return self._run_stage("Mined skills", keys.MINED_SKILLS, compute_mined_skills)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """`base_vocabulary` followed by the mined skills."""
        return self.base_vocabulary.add_mined_skills(self.mined_skills.entries)

    @cached_property
    def skills(self) -> SkillIndex:
        return _index_skills(self.vocabulary, self.vocabulary_key, self.base_skills.matcher)

    @cached_property
    def course_texts(self) -> list[CourseText]:
        item_cache = self._open_item_cache("course-texts", self.compute_key(keys.VOCABULARY))
        return parse_course_texts(self.courses, self.subjects.lexicon, item_cache)

    @cached_property
    def syllabi(self) -> tuple[Syllabus, ...]:
        def compute_syllabi(problems: Problems) -> tuple[Syllabus, ...]:
            item_cache = self._open_item_cache("syllabi", self.vocabulary_key)
            return stages.extract_syllabi(
                self.courses,
                self.course_texts,
                self.overrides,
                self.skills,
                self.subjects,
                item_cache,
                problems,
            )

        return self._run_stage(
            "What courses teach", keys.SYLLABI, compute_syllabi, self.vocabulary_key
        )

    @cached_property
    def program_matcher(self) -> ProgramMatcher:
        matcher = ProgramMatcher(self.programs, self.courses, self.syllabi, self.overrides)
        matcher.check_overrides(self.jobs.index.jobs, self._problems.open_stage("Programs"))
        return matcher

    @cached_property
    def course_graph(self) -> CourseGraph:
        def build_graph(_: Problems) -> CourseGraph:
            return build_course_graph(
                self.courses,
                self.syllabi,
                self.traits,
                self.vocabulary.skills,
                self.course_texts,
                self.jobs.index.careers,
                Weights(),
            )

        key_parts = self.vocabulary_key, hash_record(self.jobs.index.careers)
        return self._run_stage("Career graph", keys.SYLLABI, build_graph, *key_parts)

    @cached_property
    def wages(self) -> tuple[Outlook, ...]:
        return self._run_stage("Wages", keys.WAGES, self.catalog.read_wages)

    @cached_property
    def ranker(self) -> EvidenceRanker:
        inputs = RankerInputs(
            job_index=self.jobs.index,
            mined_skills=self.mined_skills.posting_skills,
            graph=self.course_graph,
            courses=self.courses,
            syllabi=self.syllabi,
            traits=self.traits,
            vocabulary=self.vocabulary,
            matcher=self.skills.matcher,
            programs=self.programs,
            match_programs=self.program_matcher.match_job,
            wages=self.wages,
            overrides=self.overrides,
            weights=Weights(),
        )
        # Starting a worker would take longer than matching every job's name.
        item_cache = replace(
            self._open_item_cache("job-names", self.vocabulary_key), use_workers=False
        )
        return EvidenceRanker(inputs, self._problems.open_stage("Ranking"), item_cache)

    @cached_property
    def paper_ranker(self) -> PaperRanker:
        def build_graph(problems: Problems) -> PaperGraph:
            postings, skills = self._require_postings("paper", problems), self.base_skills
            item_cache = self._open_item_cache("paper-postings", self.compute_key(keys.VOCABULARY))
            return build_paper_graph(
                postings, self.courses, skills.vocabulary, skills.matcher, item_cache
            )

        graph = self._run_stage("Ranker paper", keys.MINED_SKILLS, build_graph)
        return PaperRanker(graph, self.courses)

    @cached_property
    def bm25_ranker(self) -> Bm25Ranker:
        courses = self.courses
        index = self._run_stage(
            "Ranker bm25", keys.COURSES, lambda _: build_course_bm25_index(courses)
        )
        return Bm25Ranker(index, courses)

    @cached_property
    def cosine_ranker(self) -> CosineRanker:
        def build_index(problems: Problems) -> CosineIndex:
            return build_cosine_index(self._require_postings("cosine", problems), self.courses)

        index = self._run_stage("Ranker cosine", keys.MINED_SKILLS, build_index)
        return CosineRanker(index, self.courses)

    def get_ranker(self, name: RankerName) -> Ranker:
        match name:
            case RankerName.EVIDENCE:
                return self.ranker
            case RankerName.PAPER:
                return self.paper_ranker
            case RankerName.BM25:
                return self.bm25_ranker
            case RankerName.COSINE:
                return self.cosine_ranker

    @cached_property
    def training_data(self) -> TrainingData:
        def build_data(_: Problems) -> TrainingData:
            return build_training_data(self.base_vocabulary)

        return self._run_stage("Concept model", keys.VOCABULARY, build_data)

    @cached_property
    def concept_map(self) -> ConceptMap:
        def build_map(problems: Problems) -> ConceptMap:
            problems.found.extend(self._concept_model_output.problems)
            return build_concept_map(self.concept_model)

        return self._run_stage("Concept prerequisites", keys.CONCEPTS, build_map, self.concepts_key)

    @property
    def concept_model(self) -> ConceptModel:
        """Cached apart from `concept_map`, so that looking up a skill does not load it."""
        return self._concept_model_output.result

    @cached_property
    def _concept_model_output(self) -> _StageOutput[ConceptModel]:
        def fit_model() -> _StageOutput[ConceptModel]:
            problems = Problems()
            model = stages.model_prerequisites(
                self.catalog,
                self.overrides,
                self.vocabulary,
                self.courses,
                self.syllabi,
                self.traits,
                self.training_data,
                problems,
            )
            return _StageOutput(model, problems.found)

        return get_or_compute("fitted-concept-model", self.concepts_key, fit_model)

    @cached_property
    def planner(self) -> Planner:
        return self._create_planner(self.syllabi)

    def plan_jobs(self, jobs: Sequence[Advice]) -> tuple[Plan, ...]:
        settings = self.catalog.settings.plan
        courses = list(map(remove_prose, self.courses))
        inputs = hash_record((courses, self.traits, self.programs))
        key_parts = inputs, self.vocabulary_key, settings.model_dump(exclude_unset=True)
        item_cache = self._open_item_cache("plans", *key_parts)
        plan_cache = PlanCache(item_cache, self.syllabi, self.concept_map.concepts)
        planner = self._create_planner(plan_cache.syllabi)
        return planner.plan_jobs(jobs, self._problems.open_stage("Plans"), plan_cache)

    def _create_planner(self, syllabi: Sequence[Syllabus]) -> Planner:
        return Planner(
            self.courses,
            self.traits,
            syllabi,
            self.vocabulary.skills,
            self.concept_map.concepts,
            self.programs,
            self.catalog.settings.plan,
        )

    def compute_key(self, dependencies: keys.Dependencies, *key_parts: object) -> str:
        return compute_digest(self._keys.compute_key(dependencies), key_parts)

    @cached_property
    def _keys(self) -> keys.CacheKeys:
        return keys.CacheKeys(self.catalog, self.overrides)

    @cached_property
    def vocabulary_key(self) -> str:
        """Identifies `vocabulary`. It is cached, so that computing a key loads no matrix."""
        return get_or_compute(
            "vocabulary-key",
            self.compute_key(keys.MINED_SKILLS),
            lambda: self.compute_key(keys.VOCABULARY, self.mined_skills.entries),
        )

    @cached_property
    def concepts_key(self) -> str:
        """Identifies `concept_model`, which omits the courses that are hidden for every job."""
        hidden = [o.course for o in self.overrides if o.action is Action.HIDE_COURSE and not o.job]
        return self.compute_key(keys.CONCEPTS, self.vocabulary_key, hidden)

    def _run_stage[Result](
        self,
        title: str,
        dependencies: keys.Dependencies,
        compute: Callable[[Problems], Result],
        *key_parts: object,
    ) -> Result:
        """Return the result of `compute`, cached by `dependencies` and `key_parts`."""

        def compute_output() -> _StageOutput[Result]:
            problems = Problems()
            return _StageOutput(compute(problems), problems.found)

        with self.progress.time_stage(title):
            key = self.compute_key(dependencies, *key_parts)
            output = get_or_compute(title.lower().replace(" ", "-"), key, compute_output)
        self._problems.open_stage(title).found.extend(output.problems)
        return output.result

    def _open_item_cache(self, namespace: str, *key_parts: object) -> ItemCache:
        key = compute_digest(str(self.catalog.directory), key_parts)
        # No other work repays a worker that is spawned rather than forked.
        use_workers = parallel.USE_FORK or namespace == "job-postings"
        return ItemCache(namespace, key, use_workers=use_workers)

    def _read_postings(self, problems: Problems) -> tuple[Posting, ...]:
        return self.catalog.read_postings(problems, self._open_item_cache("posting-files"))

    def _require_postings(self, ranker_name: str, problems: Problems) -> tuple[Posting, ...]:
        if not (postings := self._read_postings(problems)):
            raise UserError(f"The {ranker_name} ranker needs postings, and this catalog has none.")
        return postings


def _index_skills(vocabulary: Vocabulary, key: str, base: Matcher | None = None) -> SkillIndex:
    forms = get_or_compute("skill-forms", key, lambda: compile_forms(vocabulary))
    return SkillIndex(vocabulary, Matcher(forms, base))
