package io.github.hwatu.gostop.score;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.game.support.NodeFaults;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Makes a win from JSON that a person may have written. Most keys may be left out. So a key that is not used must be
 * refused, or a slip in its name would change a bill in silence.
 */
final class WinReader {
    private static final List<String> KEYS = List.of(
            "kind",
            "pile",
            "counts",
            "points",
            "gukjin",
            "losers",
            "players",
            "goes",
            "shakes",
            "bombs",
            "nagari",
            "pushes",
            "gobak",
            "yeokgo",
            "shodang",
            "mission",
            "missionFactor",
            "meongtta",
            "sets",
            "factors");
    private static final List<String> KEYS_OF_A_LOSER =
            List.of("pile", "counts", "gukjin", "pibak", "gwangbak", "ttibak", "meongbak", "factors");
    private static final List<String> KEYS_OF_A_FACTOR = List.of("name", "times");

    /** No table has so many of anything. The limit keeps a long request from being slow. */
    private static final int LONGEST_LIST = 1_000;

    private final Node sent;
    private final WinKind kind;
    private final List<? extends Node> losers;
    private Win win;

    private WinReader(Node sent) {
        sent.requireOnlyKeys(KEYS);
        this.sent = sent;
        this.kind = sent.get("kind").oneOf(WinKind.values());
        this.losers = hasPiles() ? sent.get("losers").items(0, LONGEST_LIST) : items(sent.get("losers"));
        losers.forEach(loser -> loser.requireOnlyKeys(KEYS_OF_A_LOSER));
        this.win = plainWin();
    }

    static Win win(Node sent) {
        WinReader reader = new WinReader(sent);
        reader.addCalls();
        reader.addMission();
        reader.addWhatTheWinnerNamed();
        for (int loser = 0; loser < reader.losers.size(); loser++) {
            reader.addLoser(loser);
        }
        return reader.win;
    }

    private boolean hasPiles() {
        return kind == WinKind.PILES || kind == WinKind.COUNTS;
    }

    private Win plainWin() {
        List<Node> players = players();
        requireKind(sent.get("points"), WinKind.POINTS);
        return switch (kind) {
            case PILES -> {
                List<CardSet> piles =
                        Lists.map(players, player -> CardReader.ofAnyTable().set(player.get("pile")));
                yield Win.of(piles.get(0), Lists.drop(piles, 1));
            }
            case COUNTS -> {
                List<PileCounts> counts = Lists.map(players, player -> WinPartsReader.counts(player.get("counts")));
                yield Win.ofCounts(counts.get(0), Lists.drop(counts, 1).toArray(new PileCounts[0]));
            }
            case POINTS -> Win.ofPoints(sent.get("points").number(0, Win.MAX_POINTS));
            case CHONGTONG -> Win.ofChongtong();
            case SAMPPEOK -> Win.ofSamppeok();
            case HEODANG -> Win.ofHeodang();
        };
    }

    /** The winner and the losers whose piles or counts are to be read. No other may have any. */
    private List<Node> players() {
        List<Node> everybody = Lists.concat(List.of(sent), losers);
        Node players = sent.get("players");
        requireKind(players, WinKind.PILES, WinKind.COUNTS);
        int given = players.isAbsent() ? everybody.size() : players.number(1, everybody.size());
        for (int index = 0; index < everybody.size(); index++) {
            Node pile = everybody.get(index).get("pile");
            Node counts = everybody.get(index).get("counts");
            boolean hasCards = !items(pile).isEmpty();
            if (hasCards) {
                requireKind(pile, WinKind.PILES);
            }
            requireKind(counts, WinKind.COUNTS);
            players.requireFit(index < given || (!hasCards && counts.isAbsent()));
        }
        return everybody.subList(0, given);
    }

    private void addCalls() {
        add(sent.get("goes"), goes -> win.withGoes(goes.count()));
        add(sent.get("shakes"), shakes -> win.withShakes(shakes.count()));
        add(sent.get("bombs"), bombs -> win.withBombs(bombs.count()));
        add(sent.get("nagari"), nagari -> win.withNagari(nagari.count()));
        add(sent.get("pushes"), pushes -> win.withPushes(pushes.count()));
        add(sent.get("gobak"), loser -> win.withGobak(loser.count()));
        add(sent.get("shodang"), loser -> win.withShodang(loser.count()));
        add(sent.get("yeokgo"), yeokgo -> yeokgo.flag() ? win.withYeokgo() : win);
    }

    private void addMission() {
        Node factor = sent.get("missionFactor");
        add(factor, times -> win.withMissionFactor(times.count()));
        add(sent.get("mission"), mission -> {
            requireKind(mission, WinKind.PILES, WinKind.CHONGTONG, WinKind.SAMPPEOK, WinKind.HEODANG);
            factor.requireFit(win.missionFactor() == 1);
            return win.withMission(WinPartsReader.mission(mission));
        });
    }

    private void addWhatTheWinnerNamed() {
        add(sent.get("gukjin"), gukjin -> win.withGukjin(gukjin.oneOf(GukjinPlacement.values())));
        add(sent.get("meongtta"), meongtta -> isNamed(meongtta) ? win.withMeongtta() : win);
        for (Node set : items(sent.get("sets"))) {
            requireKind(sent.get("sets"), WinKind.COUNTS, WinKind.POINTS);
            win = set.checked(() -> win.withSet(OwnSet.parse(set.text())));
        }
        for (Node factor : factorsOf(sent)) {
            win = factor.checked(() -> win.withFactor(
                    factor.get("name").text(), factor.get("times").count()));
        }
    }

    private void addLoser(int index) {
        Node loser = losers.get(index);
        add(loser.get("gukjin"), gukjin -> win.withLoserGukjin(index, gukjin.oneOf(GukjinPlacement.values())));
        add(loser.get("pibak"), bak -> isNamed(bak) ? win.withPibak(index) : win);
        add(loser.get("gwangbak"), bak -> isNamed(bak) ? win.withGwangbak(index) : win);
        add(loser.get("ttibak"), bak -> isNamed(bak) ? win.withTtibak(index) : win);
        add(loser.get("meongbak"), bak -> isNamed(bak) ? win.withMeongbak(index) : win);
        // Meongbak brings meongtta with it, so the sender must not have denied that.
        Node meongtta = sent.get("meongtta");
        meongtta.requireFit(meongtta.isAbsent() || meongtta.flag() == win.hasMeongtta());
        for (Node factor : factorsOf(loser)) {
            win = factor.checked(() -> win.withLoserFactor(
                    index, factor.get("name").text(), factor.get("times").count()));
        }
    }

    /** Changes the win by a key that is there, and blames that key for what the win refuses. */
    private void add(Node key, Function<Node, Win> change) {
        if (!key.isAbsent()) {
            win = key.checked(() -> change.apply(key));
        }
    }

    /** Only a table that has counted its own points names these. Cards and counts decide for themselves. */
    private boolean isNamed(Node bak) {
        if (bak.flag()) {
            requireKind(bak, WinKind.POINTS);
        }
        return bak.flag();
    }

    private void requireKind(Node key, WinKind... kindsThatHaveIt) {
        if (!key.isAbsent() && !Arrays.asList(kindsThatHaveIt).contains(kind)) {
            throw key.refused(NodeFaults.JSON_KEY_OF_OTHER_KIND.of(Text.quote(kind.id()), Node.ids(kindsThatHaveIt)));
        }
    }

    private static List<? extends Node> factorsOf(Node player) {
        List<? extends Node> factors = items(player.get("factors"));
        factors.forEach(factor -> factor.requireOnlyKeys(KEYS_OF_A_FACTOR));
        return factors;
    }

    private static List<? extends Node> items(Node list) {
        return list.isAbsent() ? List.of() : list.items(0, LONGEST_LIST);
    }
}
