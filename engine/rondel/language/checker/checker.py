"""Checks one script. A part with an error gets the type `FAULTY`, which fits everywhere, so each is reported once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from rondel import limits
from rondel.language import ir
from rondel.language import types as t
from rondel.language.checker.conversions import check_chance, conversion_hint, converted, item_type
from rondel.language.checker.scope import Reference, Scope, ScriptContext
from rondel.language.signatures import GLOBALS, MEMBERS, STAGES, Parameter, Purity, Ref, Signature, StatSignature, Use
from rondel.language.syntax import nodes as s
from rondel.language.syntax.nodes import Span
from rondel.language.types import Type
from rondel.source.diagnostics import AssignsDerived, Diagnostic, Facts, Misfit, Unknown, WrongArity
from rondel.source.fixes import Fix
from rondel.source.nodes import Scalar
from rondel.source.spans import Place
from rondel.source.spelling import nearest

UP_TO, AS_APPLIED, QUEUE, PROFILE = "up_to", "as_applied", "queue", "profile"
OF_THINGS = "stat of things"  # the namespace of a reference that says that a stat is read of some thing
ANY_TAG = "*"  # stands for a tag that is known only in play
BARE_NAMESPACES = ("kind", "status", "action", "direction", "loot", "curve", "map", "option", "choice", "tag")
_CALLABLE = ("function", "value", "built-in")
_HAVE_STATS = (t.THING, t.KIND, t.STATUS, t.ACTION)
_HAVE_TAGS = (*_HAVE_STATS, t.INTENT, t.FAULTY)
_DEFINED_BY_PACKS = (t.STATUS, t.LOOT, t.CURVE)
_PURITY_WORDS = {Purity.ROLLS: "rolls dice", Purity.WRITES: "changes the game"}
_NO_NESTING = "A list cannot hold lists or ranges."
_NOWHERE = Span(0, 0, 0, 0)


def faulty(span: Span) -> ir.Expression:
    return ir.Literal(span, t.FAULTY, None)


def own(name: str, type_: Type, ref: Ref | None = None, *, is_self: bool = False) -> tuple[str, ir.Expression]:
    """Returns an entry for `ScriptContext.extras`: `name` stands for `ref` if given, or else for `self.NAME`."""
    if is_self:
        return name, ir.Local(_NOWHERE, type_, "self")
    member = ir.Member(_NOWHERE, type_, ir.Local(_NOWHERE, t.THING, "self"), name)
    return name, ir.Symbol(_NOWHERE, type_, ref) if ref else member


class Checker:
    def __init__(self, scope: Scope, node: Scalar, context: ScriptContext) -> None:
        self.scope, self.node, self.context = scope, node, context
        self.allowed, self.role = context.purity, context.role
        self.needed = Purity.READS
        self.call_depth = 0
        self.used: set[str] = set()
        self.names = {parameter.name: parameter for parameter in context.parameters}
        self.assignable: set[str] = set()
        self._extras = dict(context.extras)
        self._loops = 0

    def script(self, statements: Sequence[s.Statement], result: ir.Expression | None = None) -> ir.Script:
        return self._script(self.statements(statements), result)

    def formula(self, formula: s.Formula, wanted: Type | None) -> ir.Script:
        """Checks a formula against the type `wanted`. None accepts any type."""
        lets = self.statements(formula.lets)
        result = self.expect(formula.result, wanted) if wanted else self.value(formula.result)
        return self._script(lets, result, needs_result=self.context.needs_result and wanted == t.NUMBER)

    def listing(self, formula: s.Formula) -> tuple[Type, ir.Script]:
        """Checks a formula that gives a list. Returns its item type and the script."""
        lets = self.statements(formula.lets)
        item, result = self.items(formula.result)
        return item, self._script(lets, result)

    def _script(self, body: list[ir.Statement], result: ir.Expression | None, needs_result: bool = False) -> ir.Script:
        context = self.context
        return ir.Script(self.node, context.parameters, body, result, False, context.action, needs_result)

    # Reporting

    def place(self, span: Span) -> Place:
        return self.node.place_at(span.start, span.end)

    def fault(self, code: str, span: Span, message: str, hint: str = "", facts: Facts | None = None) -> ir.Expression:
        self.scope.report.add(Diagnostic("error", code, self.place(span), message, hint, facts=facts))
        return faulty(span)

    def _misfit(self, value: ir.Expression, span: Span, message: str, hint: str = "") -> ir.Expression:
        """Reports a type error, with facts that let it be traced to a dropped or patched definition."""
        facts: Facts = Misfit(tuple(each.id for each in _definitions_named(value)), isinstance(value, ir.Call))
        if isinstance(value, ir.Symbol) and value.ref.namespace in BARE_NAMESPACES:
            facts = Unknown("name", value.ref.id)
        elif isinstance(value, ir.Call) and value.callee.namespace == "action":
            facts = Unknown("function", value.callee.id)
        return self.fault("wrong-type", span, message, hint, facts)

    def _unknown(
        self, what: str, name: str, span: Span, namespaces: Iterable[str], others: Iterable[str] = (), hint: str = ""
    ) -> ir.Expression:
        self.scope.unknown(what, name, self.place(span.head), namespaces, others, hint)
        return faulty(span)

    def _refer(self, ref: Ref, span: Span, use: Use = Use.NAMES) -> Ref:
        self.scope.refer(Reference(ref, self.node, span, use))
        return ref

    def _need(self, purity: Purity, span: Span, what: str, callee: str = "") -> None:
        self.needed = max(self.needed, purity)
        if purity > self.allowed:
            only = "read" if self.allowed == Purity.READS else "read and roll"
            hint = "Do that in an 'on' effect or a 'do' script, and keep the result in a stat or pass it on."
            message = f"{self.role} may only {only}, and {what} {_PURITY_WORDS[purity]}."
            self.fault("impure", span.head, message, hint, Misfit((callee,)))

    @contextmanager
    def _limited(self, purity: Purity, role: str) -> Iterator[None]:
        outer = self.allowed, self.role
        if purity < self.allowed:
            self.allowed, self.role = purity, role
        yield
        self.allowed, self.role = outer

    # Statements

    def statements(self, nodes: Sequence[s.Statement]) -> list[ir.Statement]:
        """Checks the statements. Names that they declare with `let` stay in scope afterwards."""
        return [self._statement(node) for node in nodes]

    @contextmanager
    def _block(self) -> Iterator[None]:
        outer = self.names, self.assignable
        yield
        self.names, self.assignable = outer

    @contextmanager
    def _loop(self, span: Span, name: str, item: Type) -> Iterator[None]:
        """Opens the scope of a `for` or selector body. Nesting is limited, since Python cannot compile deep loops."""
        if self._loops == limits.LOOP_DEPTH:
            self.fault("limit", span.head, f"Loops are nested more than {limits.LOOP_DEPTH} deep.", "Use a function.")
        self._loops += 1
        with self._block():
            self._bind(name, item, span)
            self.assignable = self.assignable - {name}
            yield
        self._loops -= 1

    def _bind(self, name: str, type_: Type, span: Span) -> None:
        self.names = self.names | {name: Parameter(name, type_, Ref("local", f"{span.at}:{span.to}"))}

    def _is_local(self, name: str) -> bool:
        return (name in self.names and not self.names[name].yields) or name in self._extras

    def _is_free(self, name: str, *namespaces: str) -> bool:
        """Whether a word that is newer than release 0.1.0 has its own meaning here, and none that a pack gave it."""
        return not any(self.scope.has(each, name) or self.scope.choices(each, name, self.node) for each in namespaces)

    def _is_profile(self, node: s.Expression) -> bool:
        is_named = isinstance(node, s.Name) and node.name == PROFILE
        return is_named and not (self._is_local(PROFILE) or self.scope.meanings(PROFILE, self.node))

    def _check_new(self, name: str, span: Span) -> None:
        if self._is_local(name) or name in (*GLOBALS, "tuning"):
            self.fault("duplicate-name", span.head, f"'{name}' already has a meaning here.", "Pick another name.")

    def _branch(self, nodes: Sequence[s.Statement]) -> list[ir.Statement]:
        with self._block():
            return self.statements(nodes)

    def _statement(self, node: s.Statement) -> ir.Statement:
        match node:
            case s.Let(span, name):
                value = self.value(node.value)
                self._check_new(name, span)
                self._bind(name, value.type, span)
                self.assignable = self.assignable | {name}
                return ir.Let(span, name, value)
            case s.Assign(target=s.Name() as target):
                return self._assign_name(node, target)
            case s.Assign(target=s.Member() as target):
                return self._assign_stat(node, target)
            case s.Assign(span):
                self.fault("bad-assignment", span.head, "Only a stat or a name from 'let' can be assigned to.")
            case s.Evaluate():
                return self._evaluate(node)
            case s.If(span, condition, then, otherwise):
                return ir.If(span, self.expect(condition, t.FLAG), self._branch(then), self._branch(otherwise))
            case s.For(span, name, source, body):
                item, items = self.items(source)
                self._check_new(name, span)
                with self._loop(span, name, item):
                    return ir.For(span, name, items, self.statements(body))
            case s.Emit(span, call):
                self._need(Purity.WRITES, span, "'emit'")
                return ir.Emit(span, self.ref("event", call), self.arguments_of("event", call))
            case s.Apply() | s.Remove():
                return self._status(node)
            case s.Say(span, text):
                self._need(Purity.WRITES, span, "'say'")
                with self._limited(Purity.READS, "What is said"):
                    return ir.Say(span, self.expect(text, t.TEXT))
        return ir.Stop(node.span)

    def _new_value(self, node: s.Assign, old: ir.Expression) -> ir.Expression:
        if node.operator == "=":
            return self.expect(node.value, old.type, old)
        return self._convert(self._add_or_subtract(node.operator[0], old, node.value, node.span), old.type)

    def _assign_name(self, node: s.Assign, target: s.Name) -> ir.Statement:
        name = target.name
        if name in self.assignable:
            return ir.Assign(node.span, name, self._new_value(node, self._name(target, None)))
        hint: str = Fix.of(f"To make a new name, write: let {name} = ...", name, f"let {name}")
        if self._is_local(name):
            hint = "Copy it to a new name with 'let'."
        elif self.scope.has("stat", name):
            hint = Fix.of(f"Say whose it is, as in self.{name}.", name, f"self.{name}")
        if name not in self.scope.lost:
            self.fault("bad-assignment", target.span, f"'{name}' cannot be assigned to.", hint)
        return ir.Evaluate(node.span, self.value(node.value))

    def _assign_stat(self, node: s.Assign, target: s.Member) -> ir.Statement:
        self._need(Purity.WRITES, node.span, "an assignment")
        target = self._with_pack(target)
        name, head = target.name, target.span.head
        if isinstance(target.owner, s.Name) and target.owner.name == "tuning":
            self.fault("bad-assignment", head, "Tuning values never change in play.", "Use a stored stat.")
            return ir.Stop(node.span)
        if self._names_a_setting(target):
            self.fault("bad-assignment", head, "Settings never change in play.", "Use a stored stat.")
            return ir.Stop(node.span)
        owner, ref = self._convert(self._owner(target, t.THING), t.THING), self.ref("stat", target)
        stat = None if name in MEMBERS[t.THING] else self._stat(ref.id, head)
        if stat and stat.in_profile != self._is_profile(target.owner):
            self._wrong_owner(target, stat)
        elif name in ("name", "kind"):
            hint = "To make it another kind of thing, write transform(THING, KIND)."
            self.fault("bad-assignment", head, f"'{name}' cannot be assigned to.", hint)
        elif name in MEMBERS[t.THING] or (stat and stat.type == t.CONTAINER):
            self.fault("bad-assignment", head, f"'{name}' cannot be assigned to.", "Use move(...) or put(...).")
        elif stat and stat.stored is False:
            hint = f"Change it with an effect (modify {name} to ...), or declare it with stored: true."
            message = f"'{name}' is a derived stat, so it cannot be assigned to."
            self.fault("bad-assignment", head, message, hint, AssignsDerived(name))
        elif stat:
            old = ir.ReadStat(target.span, stat.type, ir.Local(target.span, t.THING, ir.OWNER), ref)
            return ir.Store(target.span, owner, ref, self._new_value(node, old))
        return ir.Evaluate(node.span, self.value(node.value, stat.type if stat else t.FAULTY))

    def _evaluate(self, node: s.Evaluate) -> ir.Statement:
        call = node.expression
        if isinstance(call, s.Call) and call.name == QUEUE and self._is_free(QUEUE, *_CALLABLE):
            return self._queue(call)
        value = self._call(call, t.NOTHING) if isinstance(call, s.Call) else self._expression(call)
        if isinstance(value, ir.Call) and value.type == t.INTENT:
            message, facts = "This names an action without taking it.", Unknown("function", value.callee.id)
            self.fault("no-effect", node.span, message, "Write perform(ACTOR, ...).", facts)
        elif not isinstance(node.expression, s.Call) and value.type != t.FAULTY:
            self.fault("no-effect", node.span, "This line does nothing.", "Assign it, or call something.")
        return ir.Evaluate(node.span, value)

    def _queue(self, node: s.Call) -> ir.Statement:
        self._need(Purity.WRITES, node.span, "'queue'")
        match node.arguments:
            case [s.Name(span, name)]:
                call = s.Call(span, name, [])
            case [s.Call() as call]:
                pass
            case _:
                self.fault("wrong-type", node.span, "'queue' takes one procedure.", "Write queue(PROCEDURE(...)).")
                return ir.Stop(node.span)
        return ir.Queue(node.span, self.ref("procedure", call), self.arguments_of("procedure", call))

    def _status(self, node: s.Apply | s.Remove) -> ir.Statement:
        self._need(Purity.WRITES, node.span, "changing a status")
        status, targets = self.expect(node.status, t.STATUS), self.value(node.targets)
        bearers = self._convert(targets, t.list_of(t.THING) if item_type(targets.type) else t.THING)
        if isinstance(node, s.Remove):
            return ir.Remove(node.span, status, bearers)
        duration = self.expect(node.duration, t.NUMBER) if node.duration else None
        if duration and isinstance(status, ir.Symbol) and self.scope.has(*status.ref, "no clock"):
            message = f"'{status.ref.id}' has no clock, so this time never runs out."
            hint = "Give the status a 'clock', the event that counts it down, or leave out the 'for'."
            defined = ("the status", self.scope.place_of(status.ref))
            self.scope.report.warning("no-clock", self.place(duration.span), message, hint, defined)
        refs = [self.ref("stat", s.Name(each.span, each.name)) for each in node.values]
        given = [(each, self._stat(ref.id, each.span.head)) for each, ref in zip(node.values, refs, strict=True)]
        for each, stat in given:
            if stat and stat.type == t.CONTAINER:
                self.fault("bad-assignment", each.span.head, "A status cannot have a container.")
        values = [self.expect(each.value, stat.type if stat else t.FAULTY) for each, stat in given]
        return ir.Apply(node.span, status, bearers, duration, refs, values)

    # Expressions. `wanted` only settles what an ambiguous name means; `expect` enforces a type.

    def expect(self, node: s.Expression, wanted: Type, by: ir.Expression | None = None) -> ir.Expression:
        """Checks an expression and converts it to `wanted`. A mismatch may be blamed on `by`, which needs that type."""
        value = self.value(node, wanted)
        if by and not converted(value, wanted) and not _definitions_named(value):
            return self._convert(value, wanted, by)
        return self._convert(value, wanted)

    def _convert(self, value: ir.Expression, wanted: Type, blamed: ir.Expression | None = None) -> ir.Expression:
        if result := converted(value, wanted):
            return result
        message = f"Expected {wanted.with_article} here, and this is {value.type.with_article}."
        return self._misfit(blamed or value, value.span, message, conversion_hint(value.type, wanted))

    def value(self, node: s.Expression, wanted: Type | None = None) -> ir.Expression:
        value = self._expression(node, wanted)
        if value.type == t.NOTHING:
            return self._misfit(value, node.span, "This gives no value.", "Put it on a line of its own.")
        return value

    def items(self, node: s.Expression, wanted: Type | None = None) -> tuple[Type, ir.Expression]:
        """Checks an expression to iterate over. Returns its item type, and the expression as a list."""
        value = self.value(node, wanted)
        if item := item_type(value.type):
            return item, self._convert(value, t.list_of(item))
        hint = "Write every(...) for all the things of a kind or tag." if value.type in (t.KIND, t.TAG) else ""
        return t.FAULTY, self._misfit(
            value, node.span, f"Expected a list here, and this is {value.type.with_article}.", hint
        )

    def _expression(self, node: s.Expression, wanted: Type | None = None) -> ir.Expression:
        match node:
            case s.Literal(span, value):
                return ir.Literal(span, t.NONE if value is None else t.FLAG if type(value) is bool else t.NUMBER, value)
            case s.Text():
                return self._text(node)
            case s.Name():
                return self._name(node, wanted)
            case s.Member():
                return self._qualified_name(node, wanted) or self._member(self._with_pack(node))
            case s.Call():
                return self._call(node, wanted)
            case s.Items(span, written):
                item, items = self._alike(written, wanted.item if wanted else None)
                if item_type(item) and item not in (t.FAULTY, t.CONTAINER):
                    return self.fault("wrong-type", span, _NO_NESTING, "Join lists with +.")
                return ir.Items(span, t.list_of(item), items)
            case s.Unary(span, operator, operand):
                type_ = t.FLAG if operator == "not" else t.NUMBER
                return ir.Operation(span, type_, operator, [self.expect(operand, type_)])
            case s.Binary():
                return self._binary(node, wanted)
            case s.Select():
                return self._select(node, wanted)
        condition = self.expect(node.condition, t.FLAG)
        type_, (then, otherwise) = self._alike([node.then, node.otherwise], wanted)
        return ir.Conditional(node.span, type_, condition, then, otherwise)

    def _text(self, node: s.Text) -> ir.Expression:
        if all(isinstance(part, str) for part in node.parts):
            return ir.Literal(node.span, t.TEXT, "".join(map(str, node.parts)))
        # A log line is built only when the log is on, so building it must have no side effects.
        with self._limited(Purity.READS, "A text"):
            parts = [
                ir.Literal(node.span, t.TEXT, part) if isinstance(part, str) else self._placeholder(part)
                for part in node.parts
                if part != ""
            ]
        return ir.Text(node.span, t.TEXT, parts)

    def _placeholder(self, node: s.Expression | s.Plural) -> ir.Expression:
        if isinstance(node, s.Plural):
            return ir.Plural(node.span, t.TEXT, self.expect(node.count, t.NUMBER), node.forms)
        return self.value(node)

    def _alike(self, nodes: list[s.Expression], wanted: Type | None) -> tuple[Type, list[ir.Expression]]:
        """Values that must share a type: a list's items, or the branches of an `if`."""
        values: list[ir.Expression] = []
        for node in nodes:
            values.append(self.value(node, wanted or (values[0].type if values else None)))
        options = [value.type for value in values] + ([wanted] if wanted and wanted != t.ANY else [])
        options.sort(key=lambda option: t.NONE in (option, option.item))
        fitting = (option for option in options if all(converted(value, option) for value in values))
        common = next(fitting, options[0] if options else t.NONE)
        return common, [self._convert(value, common) for value in values]

    def _select(self, node: s.Select, wanted: Type | None) -> ir.Expression:
        item, source = self.items(node.source, None if node.operator == "giving" else wanted)
        with self._loop(node.span, "it", item):
            if node.operator == "where":
                body = self.expect(node.body, t.FLAG)
            elif node.operator == "by":
                body = self.expect(node.body, t.list_of(t.NUMBER) if isinstance(node.body, s.Items) else t.NUMBER)
            else:
                item = (body := self.value(node.body)).type
        if item.item or item == t.RANGE:
            return self.fault("wrong-type", node.span.head, _NO_NESTING, "Use a 'for' instead.")
        return ir.Select(node.span, t.list_of(item), node.operator, source, body)

    # Names

    def ref(self, namespace: str, node: s.Name | s.Member | s.Call) -> Ref:
        """Returns what a name means in the pack that wrote this script."""
        return Ref(namespace, self.scope.id_of(namespace, self.node, node.name, node.span))

    def _qualified_name(self, node: s.Member, wanted: Type | None) -> ir.Expression | None:
        """Checks `PACK.ID`. None if it is not that, or if it can also be read as a stat of something."""
        if not isinstance(node.owner, s.Name):
            return None
        first, name = node.owner.name, f"{node.owner.name}.{node.name}"
        if self._is_local(first) or first in (*GLOBALS, "tuning") or not self.scope.meanings(name, self.node):
            return None
        if self._has_stat(node.name) and self.scope.meanings(first, self.node).keys() & set(_HAVE_STATS):
            return None
        return self._name(s.Name(replace(node.span, at=node.owner.span.at), name), wanted)

    def _with_pack(self, node: s.Member) -> s.Member:
        """Reads `THING.PACK.STAT` and `tuning.PACK.ID` as one name, unless PACK is a stat that holds a thing."""
        inner = node.owner
        if not isinstance(inner, s.Member):
            return node
        is_tuning, name = isinstance(inner.owner, s.Name) and inner.owner.name == "tuning", f"{inner.name}.{node.name}"
        if not self.scope.choices("tuning value" if is_tuning else "stat", name, self.node):
            return node
        if not is_tuning:
            stat = self.scope.signature(self.ref("stat", inner)) if self._has_stat(inner.name) else None
            if inner.name in MEMBERS[t.THING] or (stat and stat.type in _HAVE_STATS):
                return node
        return s.Member(replace(node.span, at=inner.span.at), inner.owner, name)

    def _has_stat(self, name: str) -> bool:
        return bool(self.scope.choices("stat", name, self.node)) or self.scope.has("stat", name)

    def _name(self, node: s.Name, wanted: Type | None) -> ir.Expression:
        name, span, scope = node.name, node.span, self.scope
        if extra := self._extras.get(name):
            return replace(extra, span=span)
        if (local := self.names.get(name)) and not (local.yields and scope.meanings(name, self.node)):
            self.used.add(name)
            if local.origin:
                self._refer(local.origin, span)
            return ir.Local(span, local.type, name)
        if name in GLOBALS:
            return ir.Global(span, t.THING, name)
        meanings = scope.meanings(name, self.node)
        if wanted not in meanings and name in scope.lost:
            return faulty(span)
        if meanings:
            type_ = wanted if wanted in meanings else next(iter(meanings))
            return ir.Symbol(span, type_, self._refer(self.ref(meanings[type_].namespace, node), span))
        hint = ""
        if self._has_stat(name):
            owned = f"{'self' if 'self' in self.names else 'player'}.{name}"
            hint = Fix.of(f"Say whose it is, as in {owned}.", name, owned)
        elif scope.has("tuning value", name):
            hint = Fix.of(f"Write tuning.{name}.", name, f"tuning.{name}")
        elif any(scope.has(namespace, name) for namespace in _CALLABLE):
            hint = Fix.of(f"To call it, write {name}(...).", name, f"{name}()")
        local_names = [*self.names, *self._extras]
        if wanted and ((known := scope.ids(wanted.namespace)) or wanted in _DEFINED_BY_PACKS):
            hint = hint if hint and not nearest(name, known) else ""
            what = wanted.name if wanted in t.NAMED else "option"
            return self._unknown(what, name, span, [wanted.namespace], local_names, hint)
        return self._unknown("name", name, span, BARE_NAMESPACES, [*local_names, *GLOBALS, "tuning"], hint)

    def _stat(self, name: str, span: Span, use: Use = Use.NAMES, members: Iterable[str] = ()) -> StatSignature | None:
        if not self.scope.has("stat", name):
            hint = Fix.of(f"Write .cell.{name}.", name, f"cell.{name}") if name in MEMBERS[t.CELL] else ""
            self._unknown("stat", name, span, ["stat"], members, hint)
            return None
        found: StatSignature | None = self.scope.signature(self._refer(Ref("stat", name), span, use))
        return found

    def _names_a_setting(self, node: s.Member) -> bool:
        """The word is not reserved: a local name or an id that is called `settings` keeps its meaning."""
        if not (isinstance(node.owner, s.Name) and node.owner.name == "settings") or self._is_local("settings"):
            return False
        return self.scope.has(*self.ref("setting", node)) or not self.scope.meanings("settings", self.node)

    def _member(self, node: s.Member) -> ir.Expression:
        name, span = node.name, node.span
        if isinstance(node.owner, s.Name) and node.owner.name == "tuning":
            if not self.scope.has(*(ref := self.ref("tuning value", node))):
                return self._unknown("tuning value", name, span, ["tuning value"])
            self._refer(ref, span)
            return ir.Symbol(span, self.scope.signature(ref).type, ref)
        if self._names_a_setting(node):
            if not self.scope.has(*(ref := self.ref("setting", node))):
                return self._unknown("setting", name, span, ["setting"])
            self._refer(ref, span)
            return ir.Symbol(span, self.scope.signature(ref).type, ref)
        owner = self._owner(node)
        members = MEMBERS.get(owner.type, {})
        if owner.type == t.FAULTY:
            return faulty(span)
        if name in members:
            return ir.Member(span, members[name], owner, name)
        if owner.type not in _HAVE_STATS:
            hint = f"It has: {', '.join(members)}." if members else ""
            if owner.type.item:
                hint = f"Take one with first(...), or write: ... giving it.{name}"
            return self._misfit(owner, span.head, f"There is no '{name}' in {owner.type.with_article}.", hint)
        written = node.owner.name if isinstance(node.owner, s.Name) else ""
        is_own = written == "self" or (written in self._extras and owner.type != t.THING)
        ref = self.ref("stat", node)
        stat = self._stat(ref.id, span, Use.READS_OWN if is_own else Use.NAMES, members)
        if stat is None:
            return faulty(span)
        if stat.in_profile != self._is_profile(node.owner):
            return self._wrong_owner(node, stat)
        if owner.type == t.THING:
            self._refer(Ref(OF_THINGS, ref.id), span)
        if written in self._extras and owner.type == t.STATUS and isinstance(owner, ir.Symbol):
            return ir.ReadApplied(span, stat.type, ir.Local(span, t.THING, "self"), owner, ref)
        if isinstance(owner, ir.Symbol) and owner.type == t.KIND and stat.stored:
            hint = "Use player or self for a thing in play, or find one with every(...)."
            return self._misfit(owner, owner.span, f"'{written}' is a kind, whose {name} never changes.", hint)
        return ir.ReadStat(span, stat.type, owner, ref)

    def _owner(self, node: s.Member, wanted: Type | None = None) -> ir.Expression:
        """The profile's values are kept among the world's stats."""
        is_profile = self._is_profile(node.owner)
        return ir.Global(node.owner.span, t.THING, "world") if is_profile else self.value(node.owner, wanted)

    def _wrong_owner(self, node: s.Member, stat: StatSignature) -> ir.Expression:
        if stat.in_profile:
            return self.fault(
                "wrong-type", node.span, f"'{node.name}' is in the profile.", f"Write profile.{node.name}."
            )
        hint = "Declare it under 'profile', or say whose stat it is."
        return self.fault("wrong-type", node.span, f"'{node.name}' is a stat, and not in the profile.", hint)

    # Calls

    def _call(self, node: s.Call, wanted: Type | None) -> ir.Expression:
        # A pack's own names come first, so that a new built-in never changes what an older pack means.
        name, actions = node.name, ("action",) if wanted == t.INTENT else ()
        namespace = next((each for each in (*actions, *_CALLABLE) if self.scope.has(*self.ref(each, node))), None)
        if namespace is None and name == UP_TO:
            return self._up_to(node)
        if name == AS_APPLIED and self._is_free(name, *_CALLABLE, "action"):
            return self._as_applied(node)
        is_newer = namespace == "built-in" and self.scope.signature(Ref(namespace, name)).yields
        if is_newer and wanted != t.NOTHING and self.scope.has(*self.ref("action", node)):
            namespace = "action"
        if namespace or self.scope.has(*self.ref("action", node)):
            return self._invoke(node, self.ref(namespace or "action", node))
        if not nearest(name, [UP_TO]):  # whose first argument is a stage and no value
            self._check_alone(node.arguments)
        emit = Fix.of(f"'{name}' is an event: write emit {name}(...).", name, f"emit {name}")
        hint = emit if self.scope.has("event", name) else ""
        return self._unknown("function", name, node.span, (*_CALLABLE, *actions), [UP_TO, AS_APPLIED, QUEUE], hint)

    def _invoke(self, node: s.Call, callee: Ref) -> ir.Expression:
        signature: Signature | None = self.scope.signature(self._refer(callee, node.span))
        if signature is None:
            return faulty(node.span)
        self._need(signature.purity, node.span, f"{node.name}()", node.name)
        self.call_depth = max(self.call_depth, signature.depth)
        arguments, generic = self._arguments(node, signature)
        roll = ""
        if signature.names_its_roll:
            roll = self._refer(
                Ref("roll", _roll_name(node.arguments[0]) if node.arguments else node.name), node.span
            ).id
        if callee.namespace == "action":
            arguments = _padded(arguments, signature, node.span)
        returns = {t.ANY: generic, t.list_of(t.ANY): t.list_of(generic)}.get(signature.returns, signature.returns)
        return ir.Call(node.span, returns, callee, arguments, signature.purity, roll)

    def arguments_of(self, namespace: str, call: s.Call) -> list[ir.Expression]:
        """Checks and returns the arguments of a call to an event, a value or a procedure."""
        if not self.scope.has(*(ref := self.ref(namespace, call))):
            self._unknown(namespace, call.name, call.span, [namespace])
            return []
        use = Use.EMITS if namespace == "event" else Use.NAMES
        signature = self.scope.signature(self._refer(ref, call.span, use))
        return _padded(self._arguments(call, signature)[0], signature, call.span) if signature else []

    def _arguments(self, node: s.Call, signature: Signature) -> tuple[list[ir.Expression], Type]:
        """Checks a call's arguments. Returns them, and the type that a built-in's generic T takes in this call."""
        parameters, given = signature.parameters, len(node.arguments)
        least, most = sum(not parameter.optional for parameter in parameters), len(parameters)
        if not least <= given <= most:
            number = str(most) if least == most else f"{least} to {most}"
            message = f"'{node.name}' takes {number} argument{'s' * (number != '1')}, not {given}."
            self.fault("wrong-arity", node.span, message, f"It is {signature}.", WrongArity(node.name, most))
            self._check_alone(node.arguments)
            return [], t.FAULTY
        arguments, generic = [], t.FAULTY
        for written, parameter in zip(node.arguments, parameters, strict=False):
            with self._limited(
                Purity.READS if parameter.deferred else self.allowed, f"The {parameter.name} of {node.name}"
            ):
                if parameter.type == t.list_of(t.ANY):
                    generic, argument = self.items(written)
                elif parameter.type == t.ANY:
                    generic = (argument := self.value(written)).type
                else:
                    argument = self.expect(written, parameter.type)
            if parameter.is_chance:
                self._check_known_chance(argument)
            if parameter.lists_kinds:
                self._check_listed_tag(argument)
            arguments.append(argument)
        return arguments, generic

    def _check_alone(self, arguments: Sequence[s.Expression]) -> None:
        """Checks the arguments of an invalid call without expected types, so that their own errors are reported."""
        for argument in arguments:
            self._expression(argument)

    def _check_known_chance(self, odds: ir.Expression) -> None:
        """Checks that a constant or tuning chance is from 0% to 100%. A formula may exceed 100% on purpose."""
        report = self.scope.report
        if isinstance(odds, ir.Literal) and isinstance(odds.value, int | float) and not 0 <= odds.value <= 1:
            check_chance(odds.value, self.node.text[odds.span.at : odds.span.to], self.place(odds.span), report)
        elif (
            isinstance(odds, ir.Symbol) and odds.type == t.NUMBER and not self.scope.signature(odds.ref).could_be_chance
        ):
            written = self.scope.tuning_value(odds.ref.id)
            assert written
            check_chance(
                written.plain(), written.text, written.place, report, ("rolled here", self.place(odds.span.head))
            )

    def _check_listed_tag(self, tag: ir.Expression) -> None:
        name = tag.ref.id if isinstance(tag, ir.Symbol) else ANY_TAG
        self._refer(Ref("listed tag", name), tag.span, Use.LISTS)
        if name != ANY_TAG and not self.scope.has("tag", name, "kind"):
            what = "status" if self.scope.has("tag", name, "status") else "action"
            hint = f"Write statuses({name})." if what == "status" else "Write the list out, as in [a, b]."
            bearer = "a status" if what == "status" else "an action"
            message = f"Only {bearer} has the tag '{name}', so this list of kinds is empty."
            self.scope.report.add(
                Diagnostic("warning", "empty-list", self.place(tag.span), message, hint, facts=Unknown("kind", name))
            )

    def _up_to(self, node: s.Call) -> ir.Expression:
        stages: tuple[str, ...] = STAGES
        match [self._with_pack(each) if isinstance(each, s.Member) else each for each in node.arguments]:
            case [s.Name() as stage, s.Call() as call] if self.scope.has(*self.ref("value", call)):
                hook, arguments = self.ref("value", call), self.arguments_of("value", call)
                if (signature := self.scope.signature(hook)) is None:
                    return faulty(node.span)
                returns, stages = signature.returns, signature.stages
            case [s.Name() as stage, s.Member(span, owner) as of] if self._is_derived(name := self.ref("stat", of).id):
                hook, arguments = Ref("derived stat", name), [self.expect(owner, t.THING)]
                returns = self.scope.signature(self._refer(Ref("stat", name), span)).type
            case _:
                hint = "Write up_to(STAGE, VALUE(...)) or up_to(STAGE, THING.STAT)."
                last = node.arguments[-1] if node.arguments else None
                facts = Unknown("value", last.name) if isinstance(last, s.Call | s.Member) else None
                return self.fault(
                    "wrong-type", node.span, "'up_to' takes a stage, and a value or derived stat.", hint, facts
                )
        if stage.name not in stages:
            return self._unknown("stage", stage.name, stage.span, (), stages)
        return ir.UpTo(node.span, returns, hook, arguments, stages.index(stage.name))

    def _as_applied(self, node: s.Call) -> ir.Expression:
        match node.arguments:
            case [written, s.Member(span, owner) as member]:
                bearer, status = self.expect(written, t.THING), self.expect(owner, t.STATUS)
                stat = self._stat((ref := self.ref("stat", member)).id, span)
                return ir.ReadApplied(node.span, stat.type, bearer, status, ref) if stat else faulty(span)
        hint = "Write as_applied(THING, STATUS.STAT)."
        return self.fault("wrong-type", node.span, "'as_applied' takes a thing, and a stat of a status.", hint)

    def _is_derived(self, name: str) -> bool:
        stat = self.scope.signature(Ref("stat", name)) if self.scope.has("stat", name) else None
        return stat is not None and not stat.stored and stat.type != t.CONTAINER

    # Operators

    def _binary(self, node: s.Binary, wanted: Type | None) -> ir.Expression:
        span, operator = node.span, node.operator
        if operator in ("+", "-"):
            return self._add_or_subtract(operator, self.value(node.left, wanted), node.right, span)
        if operator in ("==", "!="):
            return self._equality(node)
        if operator == "is":
            return self._is(node)
        if operator == "in":
            item, items = self.items(node.right)
            return ir.Operation(span, t.FLAG, operator, [self.expect(node.left, item), items])
        operand = t.FLAG if operator in ("and", "or") else t.NUMBER
        result = t.RANGE if operator == ".." else t.NUMBER if operator in ("*", "/", "mod") else t.FLAG
        return ir.Operation(span, result, operator, [self.expect(node.left, operand), self.expect(node.right, operand)])

    def _add_or_subtract(self, operator: str, left: ir.Expression, written: s.Expression, span: Span) -> ir.Expression:
        """Checks `+` or `-` between two numbers, or between a list and a list or an item."""
        item = None if left.type == t.RANGE else item_type(left.type)
        if left.type == t.FAULTY:
            self.value(written)
            return faulty(span)
        if left.type == t.TEXT:
            return self._misfit(left, span.head, "Texts are not added.", 'Put values in braces: "{self} has {self.x}".')
        if item is None:
            return ir.Operation(
                span, t.NUMBER, operator, [self._convert(left, t.NUMBER), self.expect(written, t.NUMBER)]
            )
        right = self.value(written, t.list_of(item) if isinstance(written, s.Items) else item)
        if item == t.NONE:
            item = item_type(right.type) or right.type
        whole = t.list_of(item)
        right = self._convert(right, whole if item_type(right.type) and right.type != item else item)
        return ir.Operation(span, whole, operator, [self._convert(left, whole), right])

    def _equality(self, node: s.Binary) -> ir.Expression:
        left, head = self.value(node.left), node.span.head
        right = self.value(node.right, left.type)
        if left.type != right.type and isinstance(left, ir.Symbol):
            left = self.value(node.left, right.type)
        types = {left.type, right.type}
        if any(type_.item for type_ in types) and t.FAULTY not in types:
            return self.fault("wrong-type", head, "Lists cannot be compared.", "Use any(...), count(...) or 'in'.")
        # first([]) is none whatever the list's type, so anything may be compared with none.
        if len(types) == 1 or types & {t.NONE, t.FAULTY}:
            return ir.Operation(node.span, t.FLAG, node.operator, [left, right])
        hint = "To ask what a thing is, write 'is'." if types & {t.KIND, t.TAG, t.STATUS} else ""
        message = f"This compares {left.type.with_article} with {right.type.with_article}."
        blamed = right if _definitions_named(right) else left
        return self._misfit(blamed, head, message, "Write thing.cell." if types == {t.THING, t.CELL} else hint)

    def _is(self, node: s.Binary) -> ir.Expression:
        left = self.value(node.left)
        if left.type not in _HAVE_TAGS and not isinstance(node.right, s.Literal):
            message = f"'is' asks about tags, and {left.type.with_article} has none."
            return self._misfit(left, node.span.head, message, "Write ==.")
        right = self.value(node.right, t.TAG)
        if converted(right, t.TAG) is None:
            message = f"'is' takes a kind, tag or status, and this is {right.type.with_article}."
            return self._misfit(right, right.span, message, "Write ==.")
        return ir.Operation(node.span, t.FLAG, "==" if right.type == t.NONE else "is", [left, right])


def _padded(arguments: list[ir.Expression], signature: Signature, span: Span) -> list[ir.Expression]:
    """With `none` for each optional argument that was left out."""
    return [*arguments, *(ir.Literal(span, t.NONE, None) for _ in signature.parameters[len(arguments) :])]


def _definitions_named(value: ir.Expression) -> list[Ref]:
    """The definition that gives an expression its type, if there is one."""
    match value:
        case ir.Symbol(ref=ref) | ir.ReadStat(stat=ref) | ir.Call(callee=ref) if ref.namespace != "built-in":
            return [ref]
    return []


def _roll_name(node: s.Expression) -> str:
    """A roll is named for what is rolled. Each name has its own dice, and scenarios force rolls by it."""
    match node:
        case s.Name(name=name) | s.Member(name=name) | s.Call(name=name):
            return name.rpartition(".")[2]
        case s.Select(source=first) | s.Unary(operand=first) | s.Conditional(then=first):
            return _roll_name(first)
        case s.Binary(left=left, right=right):
            return _roll_name(right if isinstance(left, s.Literal) else left)
    return "dice"
