package io.github.hwatu.cli;

import static io.github.hwatu.cli.Run.hwatu;
import static io.github.hwatu.testing.Cards.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.card.Deck;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongStart;
import io.github.hwatu.testing.Tables;
import io.github.hwatu.text.Records;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTest {
    private static final String MATGO = "play matgo --seed 3 --opponent greedy";

    @TempDir
    Path folder;

    @Test
    void aCardIsPlayedByItsEnglishOrRomanizedName() {
        String byCode = lastTable(hwatu(MATGO, "12S\n"));

        assertThat(List.of("Rain Double Junk", "play bi ssangpi"))
                .map(typed -> lastTable(hwatu(MATGO, typed + "\n")))
                .containsOnly(byCode)
                .doesNotContain(lastTable(hwatu(MATGO)));
        assertThat(hwatu(MATGO, "pine junk\n").out()).contains("\"pine junk\" is ambiguous");
    }

    private static String lastTable(Run run) {
        return run.out().substring(run.out().lastIndexOf("\n\n")).replaceAll("(?s)\n> .*", "");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "matgo --opponent greedy",
                "고스톱 --opponent random --lang ko",
                "matgo --online --no-months",
                "--room",
                "--room --lang ko --no-months --opponent random",
                "gostop --rule gukjin=asked --rule shodang=on --rule heodang-points=3 --rule push-limit=1 --opponent greedy",
                "--nairong --players 2",
                "gostop --no-months --lang ko --opponent greedy",
                "ppong",
                "뽕 --players 8 --lang ko",
                "ppong --no-months --opponent random --decks 1"
            })
    @Tag("heavy")
    void wholeRoundsFitTheScreenAndEndWithAReceipt(String options) {
        Run run = hwatu("play --seed 5 " + options, "hint\n2\n1\n".repeat(4) + "1\n".repeat(70));

        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).containsPattern("Round over|판 끝").doesNotContain("\u001b");
        if (options.contains("--no-months")) {
            // Only the receipt names cards by their codes.
            assertThat(run.out().split("(?s)\n\n(?:(?!\n\n).)*(Round over|판 끝)", 2)[0])
                    .doesNotContainPattern("\\d[GYTSPQ]");
        }
        run.assertFits80Columns();
    }

    @Test
    void noHiddenCardIsShownEvenInAHint() {
        GoStopRound round = GoStopRound.deal(Tables.MATGO, Tables.MATGO.deck().shuffled(3L));

        String screen = hwatu(MATGO, "hint\n").out();

        assertThat(screen).contains(": expect ");
        assertThat(Pattern.compile("\\d+[GYTSPQ]|J\\d")
                        .matcher(screen)
                        .results()
                        .map(code -> card(code.group())))
                .containsAll(round.hand(0))
                .noneMatch(round.viewFor(0).unseen()::contains);
    }

    @Test
    void aMoveIsChosenByNumberOrTypedAndCanBeTakenBack() {
        GoStopMove first = GoStopRound.deal(Tables.MATGO, Tables.MATGO.deck().shuffled(3L))
                .legalMoves(0)
                .get(0);

        assertThat(hwatu(MATGO, first + "\n").out())
                .isEqualTo(hwatu(MATGO, "1\n").out());
        assertThat(hwatu(MATGO, "내기 " + first.toString().substring(5) + "\n").out())
                .isEqualTo(hwatu(MATGO, "１\n").out());
        assertThat(lastTable(hwatu(MATGO, "1\nundo\n")))
                .isEqualTo(lastTable(hwatu(MATGO)))
                .isNotEqualTo(lastTable(hwatu(MATGO, "1\n")));
    }

    @Test
    void badInputIsExplainedAndChangesNothing() {
        Run run = hwatu(MATGO, "99\n\nundo\ngo\n2G\nplya\nquit\n1\n");

        assertThat(run.out())
                .contains(
                        "Choose a number from 1 to",
                        "no move to take back",
                        "You may not \"go\"",
                        "February has no gwang",
                        "did you mean play?");
        assertThat(lastTable(run)).isEqualTo(lastTable(hwatu(MATGO)));
    }

    @ParameterizedTest
    @ValueSource(strings = {MATGO, "play ppong --seed 3"})
    void aSavedGameGoesOnAsIfNothingHadHappened(String command) {
        Path file = folder.resolve("Game.hwatu");
        String moves = "1\n".repeat(30);

        hwatu(command, moves + "save " + file + "\n");

        assertThat(lastTable(hwatu("play --resume " + file, moves)))
                .isEqualTo(lastTable(hwatu(command, moves + moves)));
        assertThat(hwatu("check " + file).status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"2, pass", "3, draw"})
    void whoeverPassesOnADiscardLeavesItToTheNextClaimer(int discarder, String pass) throws IOException {
        Deck deck =
                Tables.deal(Tables.FOUR, "5T 5P / 5T 5P / / / / 5Y").dealtDeck().orElseThrow();
        PpongRound open = Tables.play(
                PpongRound.deal(Tables.FOUR, deck, PpongStart.standard().withLeader(discarder)), "draw", "discard 5Y");
        String resume = "play --resume " + Files.writeString(folder.resolve("open.hwatu"), Records.write(open));

        assertThat(hwatu(resume, "ppong\n").out()).contains("You call ppong, and claim 5Y");
        assertThat(hwatu(resume, pass + "\n").out()).contains("Bot1 calls ppong, and claims 5Y");
    }

    @Test
    void savingNeverWritesOverAnotherFile() throws IOException {
        Path other = Files.writeString(folder.resolve("notes.txt"), "mine");

        assertThat(hwatu(MATGO, "save " + other + "\nsave " + folder.resolve("no/such") + "\n")
                        .out())
                .contains("exists already", "Not saved");
        assertThat(other).hasContent("mine");
    }

    @Test
    void matchingCardsStandOutInColourOnATerminal() {
        assertThat(Run.run(MATGO, "", true).out()).contains("\u001b[1;33m*");
    }
}
