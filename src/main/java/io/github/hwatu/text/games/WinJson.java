package io.github.hwatu.text.games;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.ScoringSet;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.Factor;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.json.JsonWriter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The JSON shape of a win of any kind. */
public final class WinJson {
    /** A win can name a bak, a factor or a place for gukjin only for so many losers. */
    private static final int MOST_LOSERS = 2;

    private WinJson() {}

    public static void win(JsonWriter out, Win win) {
        out.put("kind", win.kind().id())
                .cards("pile", pile(win, 0))
                .kind("gukjin", win.gukjin())
                .objects(
                        "losers", Lists.tabulate(losers(win), loser -> loser), (json, loser) -> loser(json, win, loser))
                .put("goes", win.goes())
                .put("shakes", win.shakes())
                .put("bombs", win.bombs())
                .put("nagari", win.nagari())
                .put("pushes", win.pushes())
                .put("gobak", win.gobak())
                .put("yeokgo", win.hasYeokgo())
                .put("shodang", win.shodang())
                .optional("mission", win.mission(), GoStopJson::mission)
                .put("players", players(win) == 0 ? OptionalInt.empty() : OptionalInt.of(players(win)))
                .optional("counts", counts(win, 0), WinJson::counts)
                .put("points", win.points())
                .put("meongtta", win.hasMeongtta())
                .put("missionFactor", win.missionFactor())
                .strings("sets", Lists.map(win.sets(), OwnSet::toString))
                .objects("factors", win.factors(), WinJson::hostFactor);
    }

    private static void loser(JsonWriter out, Win win, int loser) {
        boolean canBeNamed = loser < MOST_LOSERS;
        out.cards("pile", pile(win, loser + 1))
                .kind("gukjin", canBeNamed ? win.loserGukjin(loser) : Optional.empty())
                .optional("counts", counts(win, loser + 1), WinJson::counts)
                .put("pibak", canBeNamed && win.hasPibak(loser))
                .put("gwangbak", canBeNamed && win.hasGwangbak(loser))
                .put("ttibak", canBeNamed && win.hasTtibak(loser))
                .put("meongbak", canBeNamed && win.hasMeongbak(loser))
                .objects("factors", canBeNamed ? win.loserFactors(loser) : List.of(), WinJson::hostFactor);
    }

    static void counts(JsonWriter out, PileCounts counts) {
        CardSet named = counts.namedCards();
        List<ScoringSet> sets = Lists.filter(List.of(ScoringSet.values()), set -> named.containsAll(set.cards()));
        out.put("gwang", counts.gwang())
                .put("biGwang", named.contains(Card.DEC_GWANG))
                .put("yeolkkeut", counts.yeolkkeut())
                .put("tti", counts.tti())
                .put("pi", counts.pi())
                .strings("sets", Lists.map(sets, Text::id))
                .put("gukjin", named.contains(Card.SEP_GUKJIN));
    }

    private static Optional<PileCounts> counts(Win win, int player) {
        return player < win.counts().size() ? Optional.of(win.counts().get(player)) : Optional.empty();
    }

    private static void hostFactor(JsonWriter out, Factor factor) {
        out.put("name", factor.id()).put("times", factor.times());
    }

    private static CardSet pile(Win win, int player) {
        return player < win.piles().size() ? win.piles().get(player) : CardSet.empty();
    }

    private static int players(Win win) {
        return win.piles().size() + win.counts().size();
    }

    /** The list goes as far as the last loser of whom the win says anything. */
    private static int losers(Win win) {
        int named = MOST_LOSERS;
        while (named > 0 && !isNamed(win, named - 1)) {
            named--;
        }
        return Math.max(named, players(win) - 1);
    }

    private static boolean isNamed(Win win, int loser) {
        return win.loserGukjin(loser).isPresent()
                || win.hasPibak(loser)
                || win.hasGwangbak(loser)
                || win.hasTtibak(loser)
                || win.hasMeongbak(loser)
                || !win.loserFactors(loser).isEmpty();
    }
}
