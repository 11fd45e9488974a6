package io.github.hwatu.cli.play;

import io.github.hwatu.bot.Review;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.CommandException;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.Platform;
import io.github.hwatu.cli.support.ReviewReport;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.text.TypedText;
import io.github.hwatu.text.Wording;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One person's time at the terminal: the prompt, its commands, and round after round. */
final class Sitting<M extends Move> {
    private static final String STANDARD_FILE = "saved.hwatu";

    private static final Map<String, String> KOREAN = Map.ofEntries(
            Map.entry("힌트", "hint"),
            Map.entry("무르기", "undo"),
            Map.entry("저장", "save"),
            Map.entry("도움말", "help"),
            Map.entry("?", "help"),
            Map.entry("그만", "quit"),
            Map.entry("q", "quit"),
            Map.entry("exit", "quit"),
            Map.entry("다음", "next"),
            Map.entry("복기", "review"),
            Map.entry("통과", "pass"));

    private final Practice<M> game;
    private final SavedGame start;
    private final CardFaces faces;
    private final Terminal terminal;
    private final BufferedReader input;
    private final List<String> names = new ArrayList<>();
    private final List<Long> totals;

    /** The file that this game was resumed from or saved to. No other file is ever written over. */
    private Optional<String> file;

    /** Whether the person has let the present chance to move out of turn go by. */
    private boolean passed;

    Sitting(Practice<M> game, SavedGame start, Optional<String> file, CardFaces faces) {
        this.game = game;
        this.start = start;
        this.file = file;
        this.faces = faces;
        this.terminal = faces.terminal;
        this.input = terminal.keyboard();
        this.totals = new ArrayList<>(start.totals);
        names.add(terminal.say("나", "You"));
        for (int seat = 1; seat < totals.size(); seat++) {
            names.add(terminal.say("상대", "Bot") + (totals.size() > 2 ? String.valueOf(seat) : ""));
        }
    }

    void run() {
        help();
        announce();
        do {
            letOpponentsMove();
            show();
        } while (answer());
    }

    private void letOpponentsMove() {
        while (!game.round().isOver()) {
            Optional<SeatMove<M>> move = game.lineup().nextMove(game.round(), passed ? Set.of(Practice.YOU) : Set.of());
            if (!move.isPresent()) {
                return;
            }
            apply(move.get());
        }
    }

    private void apply(SeatMove<M> made) {
        game.apply(made.seat(), made.move());
        passed = false;
        announce();
    }

    /**
     * Prints the events of the last move. It leaves out the deal, the question and the end, which the table, the prompt
     * and the receipt show.
     */
    private void announce() {
        game.round().eventsFor(Practice.YOU).stream()
                .filter(event -> !List.of("dealt", "asked", "ended")
                        .contains(event.kind().id()))
                .forEach(event -> terminal.sentence("  ", faces.inLine(wording().describe(event))));
        game.cues(wording()).forEach(cue -> terminal.sentence("  ", terminal.highlight(faces.inLine(cue))));
    }

    private Wording wording() {
        return terminal.wording().withNames(names).addressing(Practice.YOU);
    }

    private void show() {
        terminal.line("");
        if (game.round().isOver()) {
            for (String line : game.receipt(wording()).split("\n", -1)) {
                if (!line.isEmpty()) {
                    terminal.sentence("", line);
                }
            }
            List<Long> now = totalsWithThisRound();
            terminal.fill(
                    terminal.say("누적: ", "Totals: "),
                    "  ",
                    IntStream.range(0, now.size())
                            .mapToObj(seat -> names.get(seat) + " " + now.get(seat))
                            .collect(Collectors.toList()),
                    "   ");
        } else {
            game.drawTable(names);
        }
        List<String> menu = menu();
        for (int i = 0; i < menu.size(); i++) {
            terminal.sentence((i < 9 ? "  " : " ") + (i + 1) + ") ", menu.get(i));
        }
    }

    private List<Long> totalsWithThisRound() {
        List<Long> figures = game.round().result().get().figures();
        return IntStream.range(0, totals.size())
                .mapToObj(seat -> totals.get(seat) + figures.get(seat))
                .collect(Collectors.toList());
    }

    private List<M> moves() {
        return game.round().legalMoves(Practice.YOU);
    }

    /** The words that the menu offers after the moves. */
    private List<String> otherChoices() {
        return game.round().isOver()
                ? List.of("next", "quit", "review")
                : game.round().seatToMove() == Practice.YOU ? List.of() : List.of("pass");
    }

    private List<String> menu() {
        Map<String, String> labels = Map.of(
                "next",
                terminal.say("다음 판", "next round"),
                "quit",
                terminal.say("그만", "quit"),
                "review",
                terminal.say("복기", "review your choices"),
                "pass",
                terminal.say("통과", "pass"));
        return Stream.concat(
                        moves().stream().map(game::label),
                        otherChoices().stream().map(labels::get))
                .collect(Collectors.toList());
    }

    /** Reads lines until one changes the game. Returns whether to go on. */
    private boolean answer() {
        while (true) {
            String line = prompt();
            if (line == null) {
                terminal.line("");
                return false;
            }
            try {
                String choice = choice(line);
                if (choice.equals("quit")) {
                    return false;
                }
                if (obey(choice, line)) {
                    return true;
                }
            } catch (IllegalMoveException refused) {
                terminal.sentence("", wording().describe(refused.violation()));
            } catch (HwatuException unreadable) {
                terminal.sentence("", wording().describe(unreadable));
            } catch (CommandException failure) {
                terminal.sentence("", failure.sentence(terminal));
            }
        }
    }

    private @Nullable String prompt() {
        terminal.out().print("> ");
        try {
            // checkError flushes the output too. If the output has failed, the person can't see the game, so it ends.
            return terminal.out().checkError() ? null : input.readLine();
        } catch (IOException closed) {
            return null;
        }
    }

    /** What was typed, with a number from the menu or a Korean word put into English. */
    private String choice(String line) {
        String typed = TypedText.normalize(line);
        List<String> choices = Stream.concat(moves().stream().map(M::toString), otherChoices().stream())
                .collect(Collectors.toList());
        if (typed.isEmpty() && choices.size() == 1) {
            return choices.get(0);
        }
        if (typed.matches("[+-]?[0-9]*")) {
            if (!typed.matches("[1-9][0-9]?") || Integer.parseInt(typed) > choices.size()) {
                throw CommandFault.MENU_NUMBER.of(choices.size());
            }
            return choices.get(Integer.parseInt(typed) - 1);
        }
        return Arrays.stream(typed.split("\\s+", -1))
                .map(word -> KOREAN.getOrDefault(word, word))
                .collect(Collectors.joining(" "));
    }

    /** Returns whether the game has changed. */
    private boolean obey(String choice, String line) {
        if (choice.equals("help")) {
            help();
        } else if (choice.equals("hint")) {
            if (game.round().isOver()) {
                throw CommandFault.NOTHING_TO_HINT.of();
            }
            game.hint(names);
        } else if (choice.equals("review")) {
            new ReviewReport(faces, names).print(names.get(Practice.YOU), Review.of(game.round(), Practice.YOU), false);
        } else if (choice.equals("save") || choice.startsWith("save ")) {
            String[] words = line.trim().split("[\\s\\u3000]+", 2);
            save(words.length > 1 ? words[1] : file.orElse(STANDARD_FILE));
        } else {
            change(choice);
            return true;
        }
        return false;
    }

    private void change(String choice) {
        if (choice.equals("undo")) {
            undo();
        } else if (!otherChoices().contains(choice)) {
            apply(game.lineup().resolve(game.round(), Practice.YOU, parse(choice)));
        } else if (choice.equals("pass")) {
            passed = true;
        } else {
            Collections.copy(totals, totalsWithThisRound());
            // The step never repeats within a game, so neither do the cards.
            game.deal(start.seed + game.round().step() + 1);
            announce();
        }
    }

    private M parse(String typed) {
        try {
            return game.round().parseMove(typed);
        } catch (HwatuFormatException noMove) {
            try {
                return game.moveWith(Card.parse(typed));
            } catch (HwatuFormatException noCard) {
                throw Character.isDigit(typed.charAt(0)) || noCard.code().equals("card-ambiguous") ? noCard : noMove;
            }
        }
    }

    private void undo() {
        List<SeatMove<M>> history = game.round().history();
        int last = IntStream.range(0, history.size())
                .filter(i -> history.get(i).seat() == Practice.YOU)
                .max()
                .orElseThrow(() -> CommandFault.NOTHING_TO_UNDO.of());
        game.goBackTo(last);
        passed = false;
        terminal.sentence("  ", terminal.say("한 수 물렀습니다.", "Your last move is taken back."));
    }

    private void save(String name) {
        Path path = Platform.path(name);
        if (Files.exists(path) && !file.equals(Optional.of(name))) {
            throw CommandFault.FILE_EXISTS.of(name);
        }
        try {
            new SavedGame(game.round(), start.opponent, start.seed, totals).write(path);
        } catch (IOException failure) {
            throw CommandException.of(failure).in(name).after("Not saved: ", "저장하지 못했습니다: ");
        }
        file = Optional.of(name);
        terminal.sentence(
                "", terminal.say("저장했습니다. 이어서 치려면: ", "Saved. To go on later: ") + "hwatu play --resume " + name);
    }

    private void help() {
        terminal.sentence(
                "",
                terminal.say(
                        "번호를 고르거나 수 또는 패를 적으세요. 힌트, 무르기, 저장 [파일], 도움말, 그만.",
                        "Type a number, a move or a card; or hint, undo, save [FILE], help, quit."));
    }
}
