% The three approaches, with no library.

range(High, High, [High]) :- !.
range(Low, High, [Low|Rest]) :- Low < High, Next is Low + 1, range(Next, High, Rest).

pick(X, [X|Xs], Xs).
pick(X, [Y|Ys], [Y|Zs]) :- pick(X, Ys, Zs).

safe([]).
safe([Q|Qs]) :- no_attack(Q, Qs, 1), safe(Qs).

no_attack(_, [], _).
no_attack(Q, [Other|Others], Gap) :-
    Q =\= Other,
    Q - Other =\= Gap,
    Other - Q =\= Gap,
    Next is Gap + 1,
    no_attack(Q, Others, Next).

any_board(0, _, []).
any_board(Rows, N, [Q|Qs]) :- Rows > 0, between(1, N, Q), Fewer is Rows - 1, any_board(Fewer, N, Qs).

perm([], []).
perm(Columns, [Q|Qs]) :- pick(Q, Columns, Rest), perm(Rest, Qs).

place([], Board, Board).
place(Columns, Placed, Board) :-
    pick(Q, Columns, Rest),
    no_attack(Q, Placed, 1),
    place(Rest, [Q|Placed], Board).

queens_gt(N, Board) :- any_board(N, N, Board), safe(Board).
queens_perm(N, Board) :- range(1, N, Columns), perm(Columns, Board), safe(Board).
queens_inc(N, Board) :- range(1, N, Columns), place(Columns, [], Board).

solution_count(N, Count) :- findall(B, queens_inc(N, B), Boards), length(Boards, Count).

list_all(N) :- queens_inc(N, Board), write(Board), nl, fail.
list_all(_).

display_board(N) :-
    show('Generate and test', queens_gt, N),
    show('Permutation', queens_perm, N),
    show('Incremental', queens_inc, N).

show(Title, Approach, N) :-
    format("~w:~n", [Title]),
    (   call(Approach, N, Board)
    ->  write(Board), nl, draw(Board, N)
    ;   write('No solution exists.'), nl
    ).

draw([], _) :- nl.
draw([Q|Qs], N) :-
    forall(between(1, N, Column), ( Column =:= Q -> write('Q ') ; write('. ') )), nl,
    draw(Qs, N).

verify_approaches(N) :-
    findall(B, queens_gt(N, B), Gt), length(Gt, A),
    findall(B, queens_perm(N, B), Perm), length(Perm, P),
    findall(B, queens_inc(N, B), Inc), length(Inc, I),
    format("Generate and test: ~w~nPermutation: ~w~nIncremental: ~w~n", [A, P, I]),
    ( A =:= P, P =:= I -> writeln('All counts match.') ; writeln('The counts differ!') ).
