% Loads a student's Prolog and calls its predicates. calling/channel.rs has the protocol.

:- module(queens_driver, []).
:- set_module(base(system)).
:- use_module(library(prolog_wrap), [wrap_predicate/4]).

:- dynamic channel/1, folder/1, broken/2, thrown_at/2, is_loading/0.
:- meta_predicate bounded(0), aside(0), uncounted(0).

drive :-
    current_prolog_flag(argv, [Answers, Source, Helpers|Calls]),
    open(Answers, append, Channel, [encoding(utf8)]),
    assertz(channel(Channel)),
    file_directory_name(Source, Folder),
    assertz(folder(Folder)),
    set_prolog_flag(argv, [Source]),
    prompt(_, ''),
    load(Source, Module),
    send([end-"returned"]),
    wrap(system:'$undefined_procedure'(_, _, _, _), uncounted),
    forall(member(Call, Calls), answer(Call, Module, Helpers)),
    halt(0).

member(Item, [Item|_]).
member(Item, [_|Items]) :- member(Item, Items).

wrap(Head, Around) :-
    Body =.. [Around, Wrapped],
    ignore(catch(wrap_predicate(Head, queens, Wrapped, queens_driver:Body), _, true)).

is_students(File) :- folder(Folder), sub_atom(File, 0, _, _, Folder).

% Loading. A demonstration is run only if it could set something up. Even then it prints nothing,
% cannot halt, and is cut short if it is long.

load(Source, Module) :-
    stream_property(Output, alias(user_output)),
    open_null_stream(Null),
    print_to(Null),
    assertz(is_loading),
    catch(load_files(user:Source, [encoding(utf8)]), Error, print_message(error, Error)),
    retractall(is_loading),
    print_to(Output),
    ( source_file_property(Source, module(Module)) -> true ; Module = user ).

print_to(Stream) :- set_stream(Stream, alias(user_output)), set_output(Stream).

reads_students_file :- is_loading, prolog_load_context(file, File), is_students(File).

% For a halt that a library makes.
:- at_halt(( is_loading -> cancel_halt(loading) ; true )).

bounded(Goal) :-
    strip_module(Goal, Module, Plain),
    findall(Name, name_in(Plain, Name), Named),
    reached(Named, Module, [], Names),
    \+ \+ ( member(Name, Names), leaves_state(Name) ),
    \+ ( member(Name, Names), memberchk(Name, [read, read_term, read_line_to_string, get_char]) ),
    catch(call_with_inference_limit(Goal, 10_000_000, _), queens_halted, true), !.
bounded(_).

leaves_state(Name) :-
    memberchk(Name, [assert, asserta, assertz, recorda, recordz, flag, set_flag, nb_setval, dynamic, table,
                     op, set_prolog_flag, use_module, ensure_loaded, consult, load_files]).

demonstration(initialization(_, When), true) :- When == main, !.
demonstration(initialization(Goal), initialization(queens_driver:bounded(Module:Goal))) :- !,
    prolog_load_context(module, Module).
demonstration(Goal, queens_driver:bounded(Module:Goal)) :-
    prolog_load_context(module, Module),
    functor(Goal, Name, Arity),
    (   memberchk(Name, [',', ;, ->, \+, forall, findall, time, catch, ignore, once, halt])
    ->  true
    ;   current_predicate(Module:Name/Arity),
        predicate_property(Module:Goal, file(File)),
        is_students(File)
    ).

:- multifile user:term_expansion/2, user:goal_expansion/2, user:message_hook/3.

user:term_expansion(Directive, (:- Tame)) :-
    nonvar(Directive),
    ( Directive = (:- Goal) ; Directive = (?- Goal) ),
    callable(Goal),
    reads_students_file,
    demonstration(Goal, Tame).

user:goal_expansion(halt, throw(queens_halted)) :- reads_students_file.
user:goal_expansion(halt(_), throw(queens_halted)) :- reads_students_file.

user:message_hook(Message, Kind, _) :-
    is_loading,
    memberchk(Kind, [error, warning]),
    ignore(( Kind == error, note(Message) )).

note(error(syntax_error(What), Where)) :-
    source_location(File, First),
    prolog_load_context(stream, Stream),
    line_count(Stream, Last),
    ( compound(Where), arg(2, Where, Line), integer(Line), Line >= First -> true ; Line = First ),
    !,
    words(error(syntax_error(What), _), Words),
    Fault = [message-Words, file-File, line-Line],
    forall(head_between(File, First, Last, Name), assertz(broken(Name, Fault))),
    send([note-true|Fault]).
note(Message) :-
    words(Message, Words),
    ( source_location(File, Line) -> Place = [file-File, line-Line] ; Place = [] ),
    send([note-true, message-Words|Place]).

% The name that starts a clause which could not be read. A missing full stop takes the next one too.
head_between(File, First, Last, Name) :-
    setup_call_cleanup(open(File, read, In, [encoding(utf8)]), read_string(In, _, Text), close(In)),
    split_string(Text, "\n", "\r", Lines),
    Numbered =.. [lines|Lines],
    between(First, Last, Number),
    arg(Number, Numbered, Line),
    ( Number == First -> normalize_space(string(Start), Line) ; Start = Line ),
    split_string(Start, "( :.,", "", [Word|_]),
    atom_string(Name, Word).

% Calling.

answer(Call, Module, Helpers) :-
    atomic_list_concat([Name, Mode, Digits], :, Call),
    atom_number(Digits, Size),
    reached([Name], Module, [], Names),
    ( member(Used, Names), broken(Used, Fault) -> send([broken-true|Fault]) ; true ),
    ( Mode == printed -> set_helpers_aside(Helpers, Module) ; true ),
    ( Mode == printed -> Goal =.. [Name, Size] ; Goal =.. [Name, Size, Answer] ),
    stream_property(Output, alias(user_output)),
    set_output(Output),
    marker(`\x1e\\x1d\call\x1e\`, 0),
    abolish_all_tables,
    retractall(thrown_at(_, _)),
    flag(queens_uncounted, _, 0),
    statistics(inferences, Before),
    catch(give(Mode, Module:Goal, Answer, End), Error, true),
    statistics(inferences, After),
    flag(queens_uncounted, Uncounted, Uncounted),
    flush_output(Output),
    Inferences is max(0, After - Before - Uncounted),
    (   nonvar(Error) -> ending(Error, Fields)
    ;   member(Used, Names), is_constraint(Used) -> Fields = [end-End]
    ;   Fields = [end-End, inferences-Inferences]
    ),
    send(Fields).

give(all, Goal, Answer, "returned") :- !, forall(Goal, uncounted(send_answer(Answer))).
give(printed, Goal, _, "returned") :- call(Goal), !.
give(Mode, Goal, Answer, "returned") :- Mode \== printed, call(Goal), !, uncounted(send_answer(Answer)).
give(_, _, _, "failed").

% Inferences say how the student searches, so the driver's own and the autoloader's are left out.
uncounted(Goal) :-
    statistics(inferences, Before),
    get_flag(queens_uncounted, Earlier),
    ( call(Goal) -> Outcome = true ; Outcome = fail ),
    statistics(inferences, After),
    Total is Earlier + After - Before + 5,
    set_flag(queens_uncounted, Total),
    Outcome == true.

% With constraints, inferences do not show the method.
is_constraint(Name) :- memberchk(Name, [label, labeling, indomain, freeze, when, dif]).

% Every name that the clauses of these names lead to.
reached([], _, Names, Names).
reached([Name|Rest], Module, Seen, Names) :- memberchk(Name, Seen), !, reached(Rest, Module, Seen, Names).
reached([Name|Rest], Module, Seen, Names) :-
    findall(Used, ( students_body(Name, Module, Body), name_in(Body, Used) ), Next, Rest),
    reached(Next, Module, [Name|Seen], Names).

students_body(Name, Module, Body) :-
    current_predicate(Module:Name/Arity),
    functor(Head, Name, Arity),
    predicate_property(Module:Head, file(File)),
    is_students(File),
    catch(clause(Module:Head, Body), _, fail).

name_in(Term, Term) :- atom(Term).
name_in(Term, Name) :-
    compound(Term),
    ( compound_name_arity(Term, Name, _) ; arg(_, Term, Argument), name_in(Argument, Name) ).

% What the searches print, as they are called by a predicate that prints, is marked as an aside.
set_helpers_aside(Helpers, Module) :-
    atomic_list_concat(Names, ',', Helpers),
    forall(( member(Name, Names), current_predicate(Module:Name/2), functor(Head, Name, 2) ),
           wrap(Module:Head, aside)).

aside(Goal) :-
    ( marker(`\x0e\`, _) ; marker(`\x0f\`, _), fail ),
    call(Goal),
    ( marker(`\x0f\`, _) ; marker(`\x0e\`, _), fail ).

% It takes no column, or the tab stops of format/2 would move.
marker(Codes, Column) :-
    ( var(Column) -> line_position(user_output, Column) ; true ),
    format(user_output, "~s", [Codes]),
    set_stream(user_output, line_position(Column)).

% Errors.

:- multifile user:prolog_exception_hook/4, prolog:prolog_exception_hook/5.
:- dynamic user:prolog_exception_hook/4, prolog:prolog_exception_hook/5.

user:prolog_exception_hook(error(_, _), _, Frame, _) :- locate(Frame), fail.
prolog:prolog_exception_hook(error(_, _), _, Frame, _, _) :- locate(Frame), fail.

locate(Frame) :- retractall(thrown_at(_, _)), locate(Frame, 20).

locate(Frame, _) :-
    prolog_frame_attribute(Frame, clause, Clause),
    clause_property(Clause, file(File)),
    is_students(File),
    clause_property(Clause, line_count(Line)), !,
    assertz(thrown_at(File, Line)).
locate(Frame, Depth) :-
    succ(Less, Depth),
    prolog_frame_attribute(Frame, parent, Parent),
    locate(Parent, Less).

ending(queens_halted, [end-"returned"]) :- !.
ending(error(existence_error(procedure, Qualified), _), [end-"undefined", message-Words|Place]) :- !,
    strip_module(Qualified, _, Indicator),
    format(string(Words), "~q", [Indicator]),
    place(Place).
ending(Error, [end-"error", message-Words|Place]) :- words(Error, Words), place(Place).

place([file-File, line-Line]) :- thrown_at(File, Line), !.
place([]).

words(error(resource_error(_), _), "it ran out of stack, as a recursion without end does") :- !.
words(Message, Words) :-
    Message = error(_, _),
    catch('$messages':translate_message(Message, Lines, []), _, fail), !,
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    normalize_space(string(Words), Text).
words(Message, Words) :- shown(Message, Words).

shown(Term, Words) :-
    copy_term(Term, Copy, _),
    term_variables(Copy, Variables),
    name_all(Variables),
    format(string(Words), "~W", [Copy, [quoted(true), numbervars(true), max_depth(24)]]).

name_all([]).
name_all(['$VAR'('_')|Variables]) :- name_all(Variables).

% JSON.

send_answer(Answer) :-
    channel(Channel),
    (   is_list(Answer), \+ ( member(Item, Answer), \+ integer(Item) )
    ->  format(Channel, '{"answer":~w}~n', [Answer])
    ;   write(Channel, '{"answer":'), value(Channel, Answer, 3), write(Channel, '}\n')
    ),
    flush_output(Channel).

send(Fields) :-
    channel(Channel),
    write(Channel, '{'),
    separated(Fields, Channel, field(Channel)),
    write(Channel, '}\n'),
    flush_output(Channel).

separated([], _, _).
separated([Item|Items], Channel, Write) :-
    call(Write, Item),
    forall(member(Next, Items), ( write(Channel, ','), call(Write, Next) )).

field(Channel, Key-true) :- !, format(Channel, '"~w":true', [Key]).
field(Channel, Key-Value) :- format(Channel, '"~w":', [Key]), value(Channel, Value, 0).

item(Channel, Depth, Item) :- value(Channel, Item, Depth).

value(Channel, Value, _) :- integer(Value), !, write(Channel, Value).
value(Channel, Value, Depth) :- is_list(Value), succ(Less, Depth), !,
    write(Channel, '['), separated(Value, Channel, item(Channel, Less)), write(Channel, ']').
value(Channel, Value, _) :- ( atom(Value) ; string(Value) ), !,
    atom_codes(Value, Codes),
    write(Channel, '"'), forall(member(Code, Codes), character(Channel, Code)), write(Channel, '"').
value(Channel, Value, _) :-
    shown(Value, Words),
    write(Channel, '{"other":'), value(Channel, Words, 0), write(Channel, '}').

character(Channel, Code) :- ( Code < 32 ; memberchk(Code, `"\\`) ), !,
    format(string(Digits), "~`0t~16r~4|", [Code]),
    format(Channel, "\\u~w", [Digits]).
character(Channel, Code) :- put_code(Channel, Code).
