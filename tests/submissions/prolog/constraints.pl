:- use_module(library(clpfd)).

columns(N, Board) :- length(Board, N), Board ins 1..N.

apart([]).
apart([Q|Qs]) :- foldl(apart(Q), Qs, 1, _), apart(Qs).
apart(Q, Other, Gap, Next) :- Q #\= Other, abs(Q - Other) #\= Gap, Next is Gap + 1.

queens_gt(N, Board) :- columns(N, Board), apart(Board), label(Board).
queens_perm(N, Board) :- columns(N, Board), all_different(Board), apart(Board), label(Board).
queens_inc(N, Board) :- columns(N, Board), apart(Board), labeling([ff], Board).

solution_count(N, Count) :- findall(x, queens_inc(N, _), Xs), length(Xs, Count).

list_all(N) :- findall(B, queens_inc(N, B), Boards), print(Boards), nl.

display_board(N) :- maplist(display_with(N), [queens_gt, queens_perm, queens_inc]).
display_with(N, Approach) :- call(Approach, N, Board), !, print(Board), nl, maplist(matrix_row(N), Board), nl.
display_with(_, _) :- writeln("There is no solution.").

matrix_row(N, Q) :- findall(Cell, ( between(1, N, C), ( C = Q -> Cell = 1 ; Cell = 0 ) ), Row), writeln(Row).

verify_approaches(N) :-
    maplist({N}/[Approach, Count]>>aggregate_all(count, call(Approach, N, _), Count),
            [queens_gt, queens_perm, queens_inc], [A, B, C]),
    format("gt=~w perm=~w inc=~w match=", [A, B, C]),
    ( A = B, B = C -> writeln(true) ; writeln(false) ).
