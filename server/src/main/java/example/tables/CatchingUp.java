package example.tables;

import java.time.Duration;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Holds the sending of missed messages to a share of the host's time. The work is measured and not counted, since a
 * client may lack one message or two thousand.
 */
final class CatchingUp {
    /** Work that took longer was held up by something else, such as a process that was frozen. */
    private static final Duration LONGEST_WORK = Duration.ofSeconds(1);

    private final Limits limits;
    private final Share ofAllSpectators;
    private final Share ofAllPlayers;
    private final Map<Sitter, Share> ofEachPlayer = new WeakHashMap<>();

    private final class Share {
        private final int oneIn;
        private long lastUsed = System.nanoTime();

        /** The nanoseconds of work that time had not earned yet when it was last used. */
        private long owed;

        Share(int oneIn) {
            this.oneIn = Math.max(1, oneIn);
        }

        long owedNow() {
            return Math.max(0, owed - (System.nanoTime() - lastUsed) / oneIn);
        }

        boolean isUsedUp() {
            return owedNow() > TimeUnit.MILLISECONDS.toNanos(limits.catchUpInAdvance);
        }

        void charge(long work) {
            owed = owedNow() + work;
            lastUsed = System.nanoTime();
        }
    }

    CatchingUp(Limits limits) {
        this.limits = limits;
        this.ofAllSpectators = new Share(limits.catchUpOneIn);
        this.ofAllPlayers = new Share(limits.catchUpOfAllOneIn);
    }

    /** Anybody can watch any table, so the spectators have one share among them. Beyond it, the work is left undone. */
    void forASpectator(Runnable work) {
        if (!ofAllSpectators.isUsedUp()) {
            ofAllSpectators.charge(timed(work));
        }
    }

    /**
     * Returns false if this player has used up their own share, and should come back later. If it is others who have
     * used up the share of all, the work is left undone, since the player must not be kept from their turn.
     */
    boolean forAPlayer(Sitter player, Runnable work) {
        Share own = ofEachPlayer.computeIfAbsent(player, first -> new Share(limits.catchUpOneIn));
        if (own.isUsedUp()) {
            return false;
        }
        if (!ofAllPlayers.isUsedUp()) {
            long took = timed(work);
            own.charge(took);
            ofAllPlayers.charge(took);
        }
        return true;
    }

    private static long timed(Runnable work) {
        long began = System.nanoTime();
        work.run();
        return Math.min(System.nanoTime() - began, LONGEST_WORK.toNanos());
    }
}
