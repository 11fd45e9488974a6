package io.github.hwatu.gostop.play;

import java.util.ArrayList;
import java.util.List;

/** A turn's moments in one number, so that a move need not make a list: four bits for each, the latest lowest. */
final class Moments {
    static final int NONE = 0;

    private static final Moment[] ALL = Moment.values();

    private Moments() {}

    static int of(Moment moment) {
        return moment.ordinal() + 1;
    }

    /** Those moments, and then one more or none. */
    static int then(int earlier, int next) {
        return next == NONE ? earlier : (earlier << 4) | next;
    }

    static boolean has(int moments, Moment moment) {
        return moments != NONE && ((moments & 15) == of(moment) || has(moments >>> 4, moment));
    }

    static List<Moment> toList(int moments) {
        List<Moment> list = new ArrayList<>();
        for (int rest = moments; rest != NONE; rest >>>= 4) {
            list.add(0, ALL[(rest & 15) - 1]);
        }
        return List.copyOf(list);
    }
}
