"""Reads a statement as maths in symbols."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from chalkproof.maths.context import context_of
from chalkproof.maths.errors import NotationError
from chalkproof.maths.latex import to_latex
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Node, Symbol, apply, children, contains, is_a, symbols, walk
from chalkproof.reading.statements import doubts
from chalkproof.reading.statements.algebra.angle_ranges import with_degree_signs
from chalkproof.reading.statements.algebra.asks import Ask, Given, Unanswerable
from chalkproof.reading.statements.algebra.comparing_options import as_an_estimate, with_every_option
from chalkproof.reading.statements.algebra.complex_roots import with_complex_roots
from chalkproof.reading.statements.algebra.data_in_hand import of_the_data
from chalkproof.reading.statements.algebra.goals import goals_of, is_complete
from chalkproof.reading.statements.algebra.grammar import grammar
from chalkproof.reading.statements.algebra.lexicon.choices import NO_CLAIM
from chalkproof.reading.statements.algebra.meanings import SUBJECT, Clause, said_of
from chalkproof.reading.statements.algebra.passages import Reading, read_passage
from chalkproof.reading.statements.algebra.questions import settle
from chalkproof.reading.statements.algebra.references import is_assignment, letters_in
from chalkproof.reading.statements.algebra.two_ways import require_one_answer
from chalkproof.reading.statements.algebra.whole_equations import EQUATION, about, has_no_real_root, with_one_solution
from chalkproof.reading.statements.chart import Phrase
from chalkproof.reading.statements.statement import Passage, Statement
from chalkproof.reading.statements.tokens import Tokens, prose
from chalkproof.spec import Fact, Option, ProblemSpec, Question, Uncertainty
from chalkproof.system.language import Words


def read_algebra(statement: Statement) -> ProblemSpec:
    statement = _with_stem_carried(statement)
    passages = (statement.stem, *(part.tokens for part in statement.parts))
    covers = [grammar().covers(tokens, "clause") for tokens in passages]
    problem = _Draft(statement).read([both[0] for both in covers])
    if all(len(both) == 1 for both in covers):
        return problem
    if _meaning(problem) == _meaning(_Draft(statement).read([both[-1] for both in covers])):
        return problem
    tokens = next(tokens for tokens, both in zip(passages, covers, strict=True) if len(both) > 1)
    return problem.but(uncertainties=(*problem.uncertainties, doubts.ambiguous(tokens, statement.language)))


def _with_stem_carried(statement: Statement) -> Statement:
    """A stem that stops in mid-sentence, as in "Find the reciprocal of (a) 3 (b) 5", runs on into each part."""
    stem = statement.stem[:-1] if statement.stem and statement.stem[-1].text == ":" else statement.stem
    if not statement.parts or not stem or grammar().cover(stem, "clause")[-1].meanings:
        return statement
    start = max((index + 1 for index, token in enumerate(stem) if token.text in (".", "?")), default=0)
    parts = tuple(Passage(part.label, stem[start:] + _spaced(part.tokens)) for part in statement.parts)
    return replace(statement, stem=stem[:start], parts=parts)


def _spaced(tokens: Tokens) -> Tokens:
    return (*(replace(token, gap=" ") for token in tokens[:1]), *tokens[1:])


def _meaning(problem: ProblemSpec) -> object:
    return [(q.task, q.targets, {fact.formal for fact in problem.conditions_of(q)}) for q in problem.questions]


@dataclass
class _Draft:
    """A ProblemSpec in the making."""

    statement: Statement
    asks: list[tuple[Passage, Ask]] = field(default_factory=list)
    sources: dict[Node, str] = field(default_factory=dict)
    uncertainties: list[Uncertainty] = field(default_factory=list)
    written: dict[str, Node] = field(default_factory=dict)

    def read(self, covers: Sequence[Sequence[Phrase]]) -> ProblemSpec:
        stem, *parts = (read_passage(cover, self.statement.language) for cover in covers)
        for reading in (stem, *parts):
            self.sources = reading.sources | self.sources
            self.uncertainties += reading.uncertainties
        whole = Passage("", self.statement.stem)
        if not parts or (all(part.asks for part in parts) and any(map(is_complete, stem.asks))):
            self._ask(whole, goals_of(stem, Reading()))
        goals: list[Clause] = []
        for passage, part in zip(self.statement.parts, parts, strict=True):
            goals = goals_of(part, stem, earlier=goals)
            self._ask(passage, goals)
        self._account_for([node for reading in (stem, *parts) for node in _all_of(reading).shown])
        return self._problem(stem)

    def _ask(self, passage: Passage, goals: list[Clause]) -> None:
        if not goals:
            self.uncertainties.append(doubts.nothing_asked(self.statement.language, passage.label))
        for clause in goals:
            try:
                settled = map(with_degree_signs, settle(of_the_data(clause)))
                words = {token.text for token in self.statement.tokens()}
                asks = [with_one_solution(as_an_estimate(ask, self._written_options), words) for ask in settled]
                if self.statement.language == "en":
                    asks = [with_complex_roots(ask, words) for ask in asks]
                for ask in asks:
                    require_one_answer(ask, words)
                    if clause.goals[0].verb == "find":
                        self._require_its_givens(ask)
                self.asks += [(passage, ask) for ask in asks if (passage, ask) not in self.asks]
            except Unanswerable as reason:
                self.uncertainties.append(doubts.missing(reason.words, self.statement.language))

    def _require_its_givens(self, ask: Ask) -> None:
        """With what is said of a and b unread, “find a + b” must not be answered with a + b."""
        letters = set(symbols(*ask.targets))
        formulas = [token for token in self.statement.tokens() if token.node and letters & set(symbols(token.node))]
        is_unread = any(doubt.kind == "unread" for doubt in self.uncertainties)
        if ask.task == "simplify" and is_unread and not (ask.givens or self.statement.parts) and len(formulas) > 1:
            raise Unanswerable("I could not read what is given about the letters.", "未能读懂关于这些字母的条件。")

    @property
    def _written_options(self) -> list[Node]:
        """The options, if each is one formula."""
        nodes = [[token.node for token in option.tokens if token.kind != "mark"] for option in self.statement.options]
        return [each[0] for each in nodes if each[0]] if all(len(each) == 1 and each[0] for each in nodes) else []

    def _account_for(self, shown: list[Node]) -> None:
        """A formula that stands in the statement and in no question has not been understood."""
        targets = {target for _, ask in self.asks for target in ask.targets}
        used = targets | {node for target in targets for node in walk(target) if not isinstance(node, Symbol)}
        for node in shown if not self.uncertainties else ():
            if not used.issuperset(children(node) if is_a(node, "list") else [node]):
                source = self.sources[node]
                words = Words(f"I cannot tell what {source} is there for.", f"无法确定 {source} 在题中的作用。")
                self.uncertainties.append(
                    Uncertainty(kind="unread", message=words.say(self.statement.language), source=source)
                )

    def _problem(self, stem: Reading) -> ProblemSpec:
        if self.asks:
            common = [given for given in self.asks[0][1].givens if all(given in ask.givens for _, ask in self.asks)]
        else:
            common = [Given(node, node) for node in _all_of(stem).givens if symbols(node) == letters_in(node)]
        problem = self.statement.spec().but(
            conditions=self._facts(common),
            questions=tuple(self._question(passage, ask, common) for passage, ask in self.asks),
            options=tuple(self._option(each).but(part=self.statement.options_part) for each in self.statement.options),
        )
        if any(question.task == "prove" for question in problem.questions):
            problem = problem.but(format="proof")
        if not any(token.kind == "maths" for token in self.statement.tokens()) and not problem.questions:
            problem = problem.but(subject="other", type="other")
        problem = problem.but(symbols=tuple(sorted(symbols(*self.written.values()))))
        return problem.but(
            uncertainties=tuple(dict.fromkeys((*self.uncertainties, *self._misprints(problem), *self._miscounts())))
        )

    def _question(self, passage: Passage, ask: Ask, common: list[Given]) -> Question:
        if ask.task == "choose" and not self.statement.options:
            words = Words("There are no options to choose from.", "没有可供选择的选项。")
            self.uncertainties.append(doubts.missing(words, self.statement.language))
        return Question(
            label=passage.label,
            text=prose(passage.tokens),
            task=ask.task,
            targets=() if ask.task == "choose" else tuple(map(self._write, ask.targets)),
            conditions=self._facts([given for given in ask.givens if given not in common]),
            form=(*ask.form, *(["complex_if_no_real()"] if self._may_be_complex(ask) else [])),
        )

    def _may_be_complex(self, ask: Ask) -> bool:
        """English books go on to complex roots unless they say "real"; Chinese ones answer that there is no root."""
        if self.statement.language != "en" or self.statement.options or ask.task != "solve" or len(ask.givens) != 1:
            return False
        return is_a(equation := ask.givens[0].node, "equal") and has_no_real_root(equation)

    def _facts(self, givens: Sequence[Given]) -> tuple[Fact, ...]:
        return tuple(Fact(formal=self._write(given.node), source=self.sources[given.said]) for given in givens)

    def _option(self, option: Passage) -> Option:
        tokens = option.tokens[:-1] if option.tokens[-1].text in (".", ";", ",") else option.tokens
        meanings = [node for node in grammar().meanings(tokens, "option") if isinstance(node, Node)]
        with_options = [ask for part, ask in self.asks if part.label.startswith(self.statement.options_part)][:1]
        if meanings == [NO_CLAIM]:
            return Option(letter=option.label, text=prose(option.tokens))
        about_roots = [node for node in meanings if EQUATION.name in symbols(node)]
        meanings = [node for node in meanings if node not in about_roots]
        for equation in (ask.targets[0] for ask in with_options if ask.task == "choose" and about_roots):
            if is_a(equation, "equal") and (claim := about(Clause((equation,)), about_roots[0])):
                return Option(letter=option.label, text=prose(option.tokens), formal=self._write(claim))
        if len(meanings) != 1 or symbols(meanings[0]) != letters_in(meanings[0]):
            self.uncertainties += doubts.not_understood(option.tokens, self.statement.language)
            return Option(letter=option.label, text=prose(option.tokens))
        node = meanings[0]
        for predicate in (ask.targets[0] for ask in with_options if ask.task == "choose"):
            is_a_value = is_assignment(node) and predicate not in (SUBJECT, apply("not", SUBJECT))
            node = said_of(predicate, children(node)[1] if is_a_value else node)
            node = with_every_option(node, self._written_options) if self._written_options else node
        return Option(letter=option.label, text=prose(option.tokens), formal=self._write(node))

    def _write(self, node: Node) -> str:
        formal = to_latex(node)
        self.written[formal] = node
        return formal

    def _miscounts(self) -> list[Uncertainty]:
        """Where a sequence has an a_0, its “fifth term” may be a_4 or a_5."""
        counts_terms = any(token.text in ("term", "terms", "项") for token in self.statement.tokens())
        is_of_a_sequence = any(contains(node, "index") for node in self.written.values())
        if not (counts_terms and is_of_a_sequence and any(n.endswith("_0") for n in symbols(*self.written.values()))):
            return []
        words = Words("The terms may be counted from position 0 or from 1.", "无法确定项数是从第 0 项还是第 1 项算起。")
        return [Uncertainty(kind="doubtful", message=words.say(self.statement.language))]

    def _misprints(self, problem: ProblemSpec) -> list[Uncertainty]:
        """Later stages know only the formal readings, so each must parse back to what was meant."""
        found = []
        for formal, node in self.written.items():
            try:
                is_faithful = symbols(parse(formal, context_of(problem))) == symbols(node)
            except NotationError:
                is_faithful = False
            if not is_faithful:
                words = Words(
                    f"I am not sure what the letters in ${formal}$ stand for.", f"无法确定 ${formal}$ 中字母的含义。"
                )
                found.append(Uncertainty(kind="doubtful", message=words.say(problem.language), source=f"${formal}$"))
        return found


def _all_of(reading: Reading) -> Clause:
    return sum((replace(ask, goals=()) for ask in reading.asks), reading.shared)
