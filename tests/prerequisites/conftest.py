from dataclasses import dataclass

import pytest

from syllabridge.courses import assemble_courses
from syllabridge.courses.traits import infer_course_traits
from syllabridge.diagnostics import Problems
from syllabridge.prerequisites.concept_map import ConceptMap, build_concept_map, look_up_concept
from syllabridge.prerequisites.concept_model import ConceptModel, ConceptResolver, fit_concept_model
from syllabridge.settings import PrerequisiteSettings
from syllabridge.skills.forms import compile_forms
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.subjects import build_subject_index
from syllabridge.skills.syllabi import read_syllabi
from syllabridge.skills.vocabulary import assemble_vocabulary


@dataclass
class FittedCatalog:
    model: ConceptModel
    concept_map: ConceptMap
    courses: tuple
    problems: Problems

    def look_up(self, name, level=None):
        return look_up_concept(name, level, self.concept_map, self.courses, lambda: self.model)

    def predict_probabilities(self, pairs, train=()):
        return ConceptResolver(self.model).predictor.predict_probabilities(pairs, train)


@pytest.fixture(scope="session")
def fit_catalog(starter):
    """Fit a small catalog without built-in skills, reusing the starter's training data."""

    def fit_model(skills, listings=(), labels=(), candidates=(), overrides=(), **settings):
        problems = Problems()
        vocabulary = assemble_vocabulary(skills, (), Problems(), built_in=False)
        courses = assemble_courses(listings, Problems())
        syllabi = read_syllabi(
            courses, Matcher(compile_forms(vocabulary)), vocabulary, build_subject_index(vocabulary)
        )
        traits = infer_course_traits(courses)
        inputs = vocabulary, courses, syllabi, traits, labels, candidates, overrides
        training_data = starter.pipeline.training_data
        model = fit_concept_model(
            *inputs, PrerequisiteSettings(**settings), training_data, problems
        )
        return FittedCatalog(model, build_concept_map(model), courses, problems)

    return fit_model
