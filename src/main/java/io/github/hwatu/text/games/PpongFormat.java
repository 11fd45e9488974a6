package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.internal.Inside;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.Combination;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongStart;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.LineWriter;
import io.github.hwatu.text.words.Glossary;
import io.github.hwatu.text.words.PpongReceipt;
import io.github.hwatu.text.words.PpongSheetTable;
import io.github.hwatu.text.words.SheetTable;
import io.github.hwatu.text.words.Voice;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The format of 뽕. */
final class PpongFormat extends Format<PpongRules, PpongRound, PpongMatch> {
    private static final int USUAL_PLAYERS = 4;

    PpongFormat() {
        super(PpongRules.class, PpongRound.class, PpongMatch.class);
    }

    @Override
    public PpongRules standard() {
        return standard(USUAL_PLAYERS);
    }

    @Override
    public PpongRules standard(int players) {
        return PpongRules.forPlayers(players);
    }

    @Override
    PpongRules standard(int players, Node decks) {
        PpongRules rules = standard(players);
        return decks.checked(() -> rules.withDecks(decks.count()));
    }

    @Override
    public List<Kind> resultKinds() {
        return List.of(PpongResultKind.values());
    }

    @Override
    public boolean hasStakes() {
        return false;
    }

    @Override
    int versionFor(PpongRules rules) {
        boolean isAFirstTable =
                rules.players() == USUAL_PLAYERS || (rules.players() > USUAL_PLAYERS && rules.decks() == 2);
        return isAFirstTable ? StartLines.versionFor(rules, "four-alike", "triples-count", "next-leader") : 2;
    }

    @Override
    Glossary glossary() {
        return PpongReceipt.GLOSSARY;
    }

    @Override
    List<Form<?>> forms() {
        return List.of(
                new Form<>(PpongMove.class, PpongJson::move),
                new Form<>(PpongView.class, PpongJson::view),
                new Form<>(PpongEvent.class, PpongJson::event, PpongWords::event),
                new Form<>(PpongResult.class, PpongJson::result, PpongWords::result),
                new Form<>(PpongSheet.class, PpongJson::sheet, PpongSheetTable::headings));
    }

    @Override
    void writeSheet(Sheet sheet, SheetTable table) {
        if (sheet instanceof PpongSheet scores) {
            PpongSheetTable.write(scores, table);
        }
    }

    @Override
    GameReader<PpongRules> reader() {
        return Inside.of(PpongStart.standard()).ofGame(PpongRules.class);
    }

    @Override
    Stream<Kind[]> derivedKinds() {
        return Stream.of(
                PpongMoveKind.values(),
                PpongResultKind.values(),
                PpongQuestion.values(),
                Combination.values(),
                PpongReason.values());
    }

    @Override
    void requireKnownKinds(Node move) {
        move.get("kind").kind(PpongMoveKind.values());
    }

    @Override
    public Optional<ClaimRule> claimRule() {
        return Optional.of(new PpongClaimRule());
    }

    @Override
    public int lengthOfAView() {
        return 512;
    }

    @Override
    public Move parseMove(String text) {
        return PpongMove.parse(text);
    }

    @Override
    public String receipt(Voice voice, Result result) {
        voice.requireFits(result.figures().size());
        return PpongReceipt.of(voice, ((PpongResult) result).scores());
    }

    @Override
    List<String> keys() {
        return Lists.concat(PpongLines.DEAL_KEYS, PpongLines.POSITION_KEYS);
    }

    @Override
    public PpongRound readStart(Block record) {
        return PpongLines.read(record);
    }

    @Override
    void writeOwnStart(PpongRound round, LineWriter out) {
        PpongLines.write(round.at(0), out);
    }

    @Override
    public List<String> headingKeys() {
        return List.of("players", "decks", "length");
    }

    @Override
    public PpongRules readTable(Block heading) {
        return standard((int) heading.required("players").number(PpongLines.FEWEST, PpongLines.MOST))
                .withDecks((int) heading.required("decks").number(1, 2));
    }

    @Override
    public MatchStart readLength(Block heading) {
        return MatchStart.standard().withLength((int) heading.required("length").number(1, Integer.MAX_VALUE));
    }

    @Override
    void writeOwnTable(PpongMatch match, LineWriter out) {
        out.line("players", match.rules().players())
                .line("decks", match.rules().decks())
                .line("length", match.length());
    }

    @Override
    PpongMatch newMatch(PpongRules rules, MatchStart start) {
        return PpongMatch.of(rules, start.length().orElse(PpongMatch.of(rules).length()), start.leader());
    }

    @Override
    PpongMatch withRound(PpongMatch match, PpongRound round) {
        return match.append(round);
    }

    @Override
    PpongRound dealOwn(PpongRules rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle) {
        Checks.require(!given.mission.isPresent(), () -> FormatFaults.GAME_HAS_NO_MISSIONS.of(GameNames.of(rules)));
        return PpongRound.deal(
                rules,
                given.deck(rules, shuffle),
                PpongStart.standard().withLeader(carry.leader).withStep(carry.step));
    }

    @Override
    Carry carryIntoOwn(PpongRound round) {
        return carry(round.start());
    }

    @Override
    Carry carryAfterOwn(PpongRound over) {
        return carry(over.nextStart().get());
    }

    private static Carry carry(PpongStart start) {
        return new Carry(start.leader(), 0, 0, List.of(), start.step());
    }
}
