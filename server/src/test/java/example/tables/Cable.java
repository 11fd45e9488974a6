package example.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The network between one server and its PostgreSQL, on the loopback address. It can go silent, as a cut cable does.
 */
final class Cable implements AutoCloseable {
    /** PostgreSQL counts a statement as under way until the five bytes of the message Sync have come. */
    private static final int SYNC = 5;

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final String databaseUrl;
    private final int databasePort;
    private volatile boolean isToBeCut;
    private volatile boolean isCut;

    Cable(String databaseUrl) throws IOException {
        this.databaseUrl = databaseUrl;
        this.databasePort = URI.create(databaseUrl.substring("jdbc:".length())).getPort();
        inTheBackground(this::accept);
    }

    /** The driver is told to send each statement's text every time, so that it can be seen here. */
    String url() {
        return databaseUrl.replace(":" + databasePort, ":" + listener.getLocalPort()) + "&prepareThreshold=0";
    }

    /** Goes silent in the middle of the next renewal of the lease. Neither end is told, and no socket is closed. */
    void cut() {
        isToBeCut = true;
        Guest.await("the cable is cut", () -> isCut);
    }

    /** Whatever is sent from now on gets through again, on any connection that has lost nothing. */
    void mend() {
        isToBeCut = false;
        isCut = false;
    }

    private void accept() throws IOException {
        while (true) {
            Socket server = listener.accept();
            Socket database = new Socket();
            for (Socket end : List.of(server, database)) {
                end.setTcpNoDelay(true);
                sockets.add(end);
            }
            try {
                database.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), databasePort));
                inTheBackground(() -> carry(server, database));
                inTheBackground(() -> carry(database, server));
            } catch (ConnectException databaseIsDown) {
                server.close();
            }
        }
    }

    private void carry(Socket from, Socket to) throws IOException {
        byte[] buffer = new byte[65_536];
        try {
            for (int length = from.getInputStream().read(buffer);
                    length > 0 && !isCut;
                    length = from.getInputStream().read(buffer)) {
                if (isToBeCut && new String(buffer, 0, length, ISO_8859_1).contains("UPDATE leases")) {
                    isCut = true;
                    to.getOutputStream().write(buffer, 0, length - SYNC);
                    return;
                }
                to.getOutputStream().write(buffer, 0, length);
            }
        } finally {
            if (!isCut) {
                to.close();
            }
        }
    }

    private interface Work {
        void run() throws IOException;
    }

    private static void inTheBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // A socket has been closed, so there is nothing more to carry.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
