package example.tables;

import java.util.concurrent.TimeUnit;

/**
 * Holds one kind of work to a share of the host's time. The work is measured and not counted, since a client may lack
 * one message or two thousand.
 */
final class Allowance {
    /** The share of this long may be used at once. */
    private static final long IN_ADVANCE = TimeUnit.SECONDS.toNanos(25);

    /** Work that took longer was held up by something else, such as a process that was frozen. */
    private static final long LONGEST_WORK = TimeUnit.SECONDS.toNanos(1);

    private final int oneIn;

    /** The time by which the work so far will have been earned. */
    private long earnedBy = System.nanoTime();

    Allowance(int oneIn) {
        this.oneIn = oneIn;
    }

    /** Does the work, or returns false if the share is used up for now. */
    boolean spendOn(Runnable work) {
        long began = System.nanoTime();
        long owed = Math.max(0, earnedBy - began);
        if (owed > IN_ADVANCE) {
            return false;
        }
        work.run();
        earnedBy = began + owed + Math.min(System.nanoTime() - began, LONGEST_WORK) * oneIn;
        return true;
    }
}
