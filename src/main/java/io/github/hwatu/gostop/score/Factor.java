package io.github.hwatu.gostop.score;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.check.Checks;
import io.github.hwatu.game.support.GoStopKorean;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.internal.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One multiplier of a loser's share, and its reason. */
public final class Factor {
    static final int NO_COUNT = -1;
    private static final List<String> KOREAN_NUMBERS = List.of("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열");

    private final FactorKind kind;
    private final @Nullable String hostName;
    private final long times;
    private final int count;
    private final @Nullable OwnSet set;

    Factor(FactorKind kind, long times, int count) {
        this.kind = kind;
        this.hostName = null;
        this.times = times;
        this.count = count;
        this.set = null;
    }

    private Factor(String hostName, long times) {
        this.kind = FactorKind.HOST;
        this.hostName = hostName;
        this.times = times;
        this.count = NO_COUNT;
        this.set = null;
    }

    Factor(OwnSet set) {
        this.kind = FactorKind.OWN_SET;
        this.hostName = null;
        this.times = set.factor();
        this.count = NO_COUNT;
        this.set = set;
    }

    static Factor ofHost(String name, int times) {
        Checks.name(BillFaults.A_FACTORS_NAME, name);
        Checks.require(times >= 1, () -> BillFaults.FACTOR_BELOW_ONE.of(Text.quote(name), times));
        return new Factor(name, times);
    }

    /** Returns the rule that this factor comes from. */
    public FactorKind kind() {
        return kind;
    }

    /** Returns a stable id, such as {@code pibak}; for a host's own factor or a table's own set, its name. */
    public String id() {
        return set != null ? set.name() : hostName != null ? hostName : kind.id();
    }

    /** Returns the table's own set that the factor is for, if it is for one. */
    public Optional<OwnSet> ownSet() {
        return Optional.ofNullable(set);
    }

    /** Returns what the share is multiplied by. */
    public long times() {
        return times;
    }

    /** Returns the figure behind the reason, as each {@link FactorKind} says; empty where nothing was counted. */
    public OptionalInt count() {
        return count == NO_COUNT ? OptionalInt.empty() : OptionalInt.of(count);
    }

    /** Returns the reason in English, such as "has only 6 pi". Its wording may change. */
    public String reason() {
        boolean counted = count != NO_COUNT;
        String yeolkkeut = "the winner has " + (counted ? String.valueOf(count) : "enough") + " yeolkkeut";
        return switch (kind) {
            case GO -> "the winner called go " + often();
            case SHAKE -> "the winner shook " + often();
            case BOMB -> "the winner bombed " + often();
            case MEONGTTA -> yeolkkeut;
            case MEONGBAK -> "has no yeolkkeut, and " + yeolkkeut;
            case PIBAK -> !counted ? "has too few pi" : count == 0 ? "has no pi" : "has only " + count + " pi";
            case GWANGBAK -> "has no gwang";
            case NAGARI ->
                count == 1 ? "the round before had no winner" : "the " + count + " rounds before had no winner";
            case HOST -> "the table's own factor";
            case GOBAK -> "called go and lost";
            case EMPTY_PILE -> "took no cards";
            case YEOKGO -> "the winner called go after a loser had";
            case TTIBAK -> "has no tti";
            case PUSH -> count == 1 ? "one push stands" : count + " pushes stand";
            case MISSION -> counted ? "the winner holds " + count + " of its cards" : "the winner met the mission";
            case OWN_SET -> "the winner has " + requireNonNull(set).cards();
        };
    }

    /** Returns the same reason in Korean. Its wording may change. */
    public String koreanReason() {
        boolean counted = count != NO_COUNT;
        return switch (kind) {
            case GO -> "이긴 사람이 고를 " + oftenInKorean() + " 부름";
            case SHAKE -> "이긴 사람이 " + oftenInKorean() + " 흔듦";
            case BOMB -> "이긴 사람이 폭탄을 " + oftenInKorean() + " 함";
            case MEONGTTA -> "이긴 사람의 열끗이 " + (counted ? count + "장" : "많음");
            case MEONGBAK -> "열끗이 없고, 이긴 사람의 열끗이 " + (counted ? count + "장" : "많음");
            case PIBAK -> !counted ? "피가 모자람" : count == 0 ? "피가 없음" : "피가 " + count + "장뿐";
            case GWANGBAK -> "광이 없음";
            case NAGARI -> "바로 앞 " + (count == 1 ? "" : count) + "판이 나가리";
            case HOST -> "이 판에서 정한 배수";
            case GOBAK -> "고를 부르고 짐";
            case EMPTY_PILE -> "한 장도 먹지 못함";
            case YEOKGO -> "상대의 고 뒤에 고를 부르고 이김";
            case TTIBAK -> "띠가 없음";
            case PUSH -> "앞에서 " + oftenInKorean() + " 밀었음";
            case MISSION -> counted ? "미션 패를 " + count + "장 먹음" : "미션을 이룸";
            case OWN_SET -> "이긴 사람이 " + GoStopKorean.names(requireNonNull(set).cards()) + " 모음";
        };
    }

    /** A figure before 번 would read as the number of a seat. */
    private String oftenInKorean() {
        return count >= 1 && count <= KOREAN_NUMBERS.size() ? KOREAN_NUMBERS.get(count - 1) + " 번" : count + "차례";
    }

    private String often() {
        return count == 1 ? "once" : count + " times";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Factor that
                && kind == that.kind
                && id().equals(that.id())
                && times == that.times
                && count == that.count
                && Objects.equals(set, that.set);
    }

    @Override
    public int hashCode() {
        return Objects.hash(id(), times, count);
    }

    @Override
    public String toString() {
        return id() + " ×" + times;
    }
}
