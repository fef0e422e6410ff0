"""Loads signatures, topics and settings from YAML, and judges a report by them."""

from bot.rules.diagnosis import Diagnosis, Match, diagnose
from bot.rules.judge import Judge
from bot.rules.problems import Problem, RulesError
from bot.rules.rules import Rule, Rules, TopicRule

__all__ = ["Diagnosis", "Judge", "Match", "Problem", "Rule", "Rules", "RulesError", "TopicRule", "diagnose"]
