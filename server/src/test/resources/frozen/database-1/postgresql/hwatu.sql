--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: flyway_schema_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


--
-- Name: game_tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.game_tables (
    id text NOT NULL,
    opened_by text,
    game text NOT NULL,
    stake bigint NOT NULL,
    is_open boolean NOT NULL,
    lease text,
    journal text NOT NULL,
    journal_input bigint NOT NULL
);


--
-- Name: inputs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.inputs (
    table_id text NOT NULL,
    number bigint NOT NULL,
    lines text NOT NULL
);


--
-- Name: leases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.leases (
    id text NOT NULL,
    address text NOT NULL,
    beat bigint NOT NULL
);


--
-- Name: ledger; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ledger (
    table_id text NOT NULL,
    round integer NOT NULL,
    seat integer NOT NULL,
    player text,
    ended bigint NOT NULL,
    coins bigint NOT NULL,
    commission bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    token_hash text NOT NULL,
    wallet bigint NOT NULL,
    CONSTRAINT players_wallet_check CHECK ((wallet >= 0))
);


--
-- Name: rounds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rounds (
    table_id text NOT NULL,
    round integer NOT NULL,
    record text NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    table_id text NOT NULL,
    token_hash text NOT NULL,
    player text,
    occupant bigint NOT NULL,
    purse bigint NOT NULL,
    CONSTRAINT seats_purse_check CHECK ((purse >= 0))
);


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history VALUES (1, '1', 'tables and players', 'SQL', 'V1__tables_and_players.sql', -1600946157, 'hwatu', '2027-01-02 13:16:27.729219', 54, true);


--
-- Data for Name: game_tables; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.game_tables VALUES ('56e516bdef3b17af', '86e658de599c694d', 'ppong', 0, true, 'fad7dcc71ff9941c', 'hwatu journal 2
game ppong b25d18c8
players 2 2f593d22
decks 2 5dc28638
opening 20 daf12979
time-to-answer 120000 6eb97f64
time-to-claim 20 2c218cf8
stand-in-delay 1000 d0d9f9e5
grace 5000 b38154b8
claims first 14e03215
stake 1 7c47c9d7
winner-cap on c50f1711
first-leader 0 c05adf2e
begin 69b63aae
+1 1798895794641 table game ppong | players 2 | decks 2 | seat bot none | seat bot none 24fb23ef
+2 1798895795751 table game ppong | players 2 | decks 2 | seat person none Eve | seat person none Fay 45fa2049
+3 1798895795762 commit; salt e19515c1585b4facb54c664cdf47160425b83a0b7e5bed82933496bdc29740ef 8d03a191
+4 1798895795782 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 68ed21a4
+5 1798895795783 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D f89aebc3
+6 1798895795797 deal-from-texts 1acc05dd
+7 1798895795872 move 0 draw 850da937
+8 1798895795893 move 0 discard 1T bc079d78
+9 1798895795919 tick a6b9df61
+10 1798895795964 move 1 draw fc681b50
+11 1798895795987 move 1 discard 4Y 275eb71e
+12 1798895796011 tick d9b191fc
+13 1798895796028 move 0 draw 4a2eb26a
+14 1798895796055 move 0 discard 5P 8579b15b
+15 1798895796084 tick a1bd2a4c
+16 1798895796119 move 1 draw ba5229ed
+17 1798895796132 move 1 discard 4T 8bbd8564
+18 1798895796154 tick cadd46e7
+19 1798895796174 move 0 draw f661b019
+20 1798895796202 move 0 discard 5T b2f0e415
+21 1798895796282 tick 2dacdd9e
+22 1798895796289 move 1 draw 5d1d88b0
+23 1798895796302 move 1 discard 4P 84d2098c
+24 1798895796326 tick 396d892d
+25 1798895796338 move 0 draw 1f9f8779
+26 1798895796346 move 0 discard 6P ec2fe068
+27 1798895796368 tick e21a4ff7
+28 1798895796374 move 1 draw f07cff6c
+29 1798895796390 move 1 discard 4P 07a5561f
+30 1798895796412 tick a89c4511
+31 1798895796422 move 0 draw e55d47d3
+32 1798895796436 move 0 discard 3P a90f8eca
+33 1798895796458 tick f800274d
+34 1798895796472 move 1 draw 94f05922
+35 1798895796482 move 1 discard 7Y 10d0b4a3
+36 1798895796488 move 0 ppong 8d28298a
+37 1798895796535 move 0 discard 10Y 7688ddde
+38 1798895796574 tick 6357d18f
+39 1798895796598 move 1 draw 66d95432
+40 1798895796618 move 1 discard 8Q 5f64b882
+41 1798895796645 tick 365f6b6c
+42 1798895796678 move 0 draw 6840b0c3
+43 1798895796709 move 0 discard 8G c4237d21
+44 1798895796733 tick 4060d72c
+45 1798895796755 move 1 draw a1629e32
+46 1798895796781 move 1 discard 2Y 28f3a7e6
+47 1798895796803 tick 4641779a
+48 1798895796830 move 0 draw 75f4777e
+49 1798895796838 move 0 discard 3T b5d95e4e
+50 1798895796862 tick ed27cc61
+51 1798895796888 move 1 draw 233fd25d
+52 1798895796908 move 1 discard 9Y e06011aa
+53 1798895796932 tick f273761f
+54 1798895796950 move 0 draw eb9e546d
+55 1798895797020 move 0 discard 2P c8691edc
+56 1798895797040 tick 888ff380
+57 1798895797047 move 1 draw e0060e7f
+58 1798895797081 move 1 discard 2Q febfa05e
+59 1798895797102 tick 5836d863
+60 1798895797106 move 0 draw 9f6efa7c
+61 1798895797131 move 0 discard 4Q 5ac3f9cf
+62 1798895797154 tick 34adffaa
+63 1798895797164 move 1 draw 2dcfd015
+64 1798895797183 move 1 discard 9P 0e075f03
+65 1798895797203 tick 486499cc
+66 1798895797219 move 0 draw 29aeab6c
+67 1798895797232 move 0 discard 10P 4f49d03a
+68 1798895797273 tick 6dbda6fb
+69 1798895797288 move 1 draw ad5a78dc
+70 1798895797315 move 1 discard 7P f09fdace
+71 1798895797338 tick a3a5b3ac
+72 1798895797350 move 0 draw 694bb823
+73 1798895797357 move 0 discard 7T 2c15e42a
+74 1798895797378 tick b20d4fe5
+75 1798895797397 move 1 draw f2944c9a
+76 1798895797412 move 1 discard 6T d7826249
+77 1798895797438 tick e498640d
+78 1798895797442 move 0 draw 40ada789
+79 1798895797446 move 0 discard 2Q c7fb2bf4
+80 1798895797472 tick cbf5ea99
+81 1798895797478 move 1 draw 8f04f0a2
+82 1798895797484 move 1 discard 9Q 45f5f162
+83 1798895797506 tick 67b70302
+84 1798895797529 move 0 draw c6571784
+85 1798895797539 move 0 discard 10Y 1822f61d
+86 1798895797560 tick 655e4d80
+87 1798895797570 move 1 draw e20b4927
+88 1798895797592 move 1 discard 4Q 6ad7ca85
+89 1798895797612 tick d543b6ff
+90 1798895797630 move 0 draw c67b78b3
+91 1798895797646 move 0 discard 4T 35a6bcb8
+92 1798895797679 tick f649be63
+93 1798895797705 move 1 draw 9d3f1a23
+94 1798895797712 move 1 discard 2T 3c25e4b5
+95 1798895797733 tick 660386c4
+96 1798895797742 move 0 draw 1303663d
+97 1798895797754 move 0 discard 2P 5253459f
+98 1798895797774 tick 32ecc0d1
+99 1798895797785 move 1 draw e948e4d3
+100 1798895797795 move 1 discard 10P 2d1bb66c
+101 1798895797815 tick 1e12180c
+102 1798895797824 move 0 draw 43418ceb
+103 1798895797839 move 0 discard 7T a5bfffa5
+104 1798895797862 tick 1cd0a82e
+105 1798895797878 move 1 draw 7e466dac
+106 1798895797889 move 1 discard 3Q 04e9d763
+107 1798895797912 tick 7834ffd7
+108 1798895797918 move 0 draw f60ca09e
+109 1798895797924 move 0 discard 9Y cf576a79
+110 1798895797945 tick 2d388167
+111 1798895797958 move 1 draw 08a15527
+112 1798895797965 move 1 discard 10Q 5dfb05e4
+113 1798895797985 tick 00c40940
+114 1798895797991 move 0 draw 30026f76
+115 1798895798005 move 0 discard 10Q 6bdea224
+116 1798895798025 tick 392b8d69
+117 1798895798049 move 1 draw 511b2294
+118 1798895798062 move 1 discard 3G 2db149ac
+119 1798895798086 tick af3ed67b
+120 1798895798098 move 0 draw 54df1f13
+121 1798895798114 move 0 discard 1P facf035c
+122 1798895798139 tick 96494a3d
+123 1798895798158 move 1 draw 8e2673df
+124 1798895798182 move 1 discard 5Y c76486d4
+125 1798895798202 tick d0ee3f41
+126 1798895798214 move 0 draw b70a388d
+127 1798895798222 move 0 discard 8Y 52a190e3
+128 1798895798247 tick abf127c8
+129 1798895798252 move 1 draw c6edba66
+130 1798895798260 move 1 discard 1Q 4bc06377
+131 1798895798280 tick 2705b795
+132 1798895798296 move 0 draw 1d767840
+133 1798895798317 move 0 discard 2Y b8c1e292
+134 1798895798342 tick ad1c35cb
+135 1798895798356 move 1 draw 95c61bbe
+136 1798895798366 move 1 discard 11S 04b554c9
+137 1798895798373 move 0 ppong 36322277
+138 1798895798677 commit; salt 2e49cc0fb871652846e1e99285495b8f139d4bf3c6df6ac877065750460e68be 0f151c67
+139 1798895798681 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 30081e4b
+140 1798895798686 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D d0da3be7
+141 1798895798695 deal-from-texts 4c09af08
+142 1798895798702 move 0 draw 009695ef
+143 1798895798711 move 0 discard 3G 6a1f28ae
+144 1798895798733 tick a6c9e689
+145 1798895798740 move 1 draw 279b81bb
+146 1798895798743 move 1 discard 1G dc7d33e3
+147 1798895798763 tick 8bf535dd
+148 1798895798768 move 0 draw 7db32a0f
+149 1798895798772 move 0 discard 8Q 0c58832d
+150 1798895798793 tick ffcf9562
+151 1798895798800 move 1 draw bc23a34b
+152 1798895798816 move 1 discard 4P fe7ccc8f
+153 1798895798837 tick 676b8555
+154 1798895798843 move 0 draw 6989bcfe
+155 1798895798847 move 0 discard 8Q 2b7ffbc8
+156 1798895798868 tick ee158b2c
+157 1798895798876 move 1 draw c7194764
+158 1798895798883 move 1 discard 2P b47d91b1
+159 1798895798904 tick 7d6fab65
+160 1798895798907 move 0 draw e66c15e9
+161 1798895798914 move 0 discard 2P 952e2779
+162 1798895798934 tick dbfd32b5
+163 1798895798944 move 1 draw c047c7ae
+164 1798895798951 move 1 discard 6Y 52333780
+165 1798895798971 tick 7cb5bdb2
+166 1798895798978 move 0 draw dcfda01c
+167 1798895798987 move 0 discard 9Y c89f000c
+168 1798895799008 tick bca93886
+169 1798895799017 move 1 draw 82085616
+170 1798895799028 move 1 discard 5Q 4a6e2337
+171 1798895799049 tick deb86d31
+172 1798895799058 move 0 draw 39cadf70
+173 1798895799068 move 0 discard 2Q 79de8fdc
+174 1798895799088 tick e57620c6
+175 1798895799090 move 1 draw 6fc463e2
+176 1798895799095 move 1 discard 3P cb152d94
+177 1798895799115 tick 6e9d6da1
+178 1798895799121 move 0 draw 5540d4bb
+179 1798895799129 move 0 discard 4P 153844fc
+180 1798895799150 tick 2b719ab6
+181 1798895799158 move 1 draw a506664d
+182 1798895799167 move 1 discard 2T c6412770
+183 1798895799187 tick 2a486114
+184 1798895799196 move 0 draw 52680ca4
+185 1798895799209 move 0 discard 6Q d683234d
+186 1798895799232 tick e179318c
+187 1798895799242 move 1 draw 8f7de851
+188 1798895799249 move 1 discard 7T bd668ea0
+189 1798895799270 tick e116ed15
+190 1798895799279 move 0 draw 8d0f665c
+191 1798895799284 move 0 discard 5T a5a8b497
+192 1798895799304 tick 0540d80d
+193 1798895799308 move 1 draw 648aa858
+194 1798895799311 move 1 discard 2Y dd731b87
+195 1798895799331 tick d326f321
+196 1798895799338 move 0 draw 75b0222a
+197 1798895799346 move 0 discard 5Q 0e08fe51
+198 1798895799367 tick 1b364b60
+199 1798895799370 move 1 draw eee5c198
+200 1798895799375 move 1 discard 4Q c75f4c62
+201 1798895799395 tick 8a5f4a5b
+202 1798895799406 move 0 draw b922b2d6
+203 1798895799415 move 0 discard 9P 867ad761
+204 1798895799435 tick 174c490f
+205 1798895799450 move 1 draw bbea5c65
+206 1798895799454 move 1 discard 6T 522e6df1
+207 1798895799474 tick 11200b68
+208 1798895799483 move 0 draw f3c413af
+209 1798895799492 move 0 discard 7Y d59f3551
+210 1798895799512 tick 77f521b2
+211 1798895799530 move 1 draw 59c96f0a
+212 1798895799539 move 1 discard 7P 863899cb
+213 1798895799560 tick 1c4c0b76
+214 1798895799573 move 0 draw ee7aa4f4
+215 1798895799591 move 0 discard 10P 1cae4557
+216 1798895799611 tick 4e16e400
+217 1798895799622 move 1 draw 3644e5bc
+218 1798895799630 move 1 discard 6Y 53d8e9db
+219 1798895799650 tick da96442e
+220 1798895799656 move 0 draw 13685b50
+221 1798895799660 move 0 discard 7Q befa5f66
+222 1798895799682 tick 14fc7352
+223 1798895799689 move 1 draw f3ce3f76
+224 1798895799700 move 1 discard 2Q 964c3ae1
+225 1798895799721 tick f88a4668
+226 1798895799731 move 0 draw ad3a784c
+227 1798895799741 move 0 discard 7Y d6c9183b
+228 1798895799761 tick 207ae19b
+229 1798895799766 move 1 draw 088b3a2c
+230 1798895799775 move 1 discard 8G 427b48d9
+231 1798895799795 tick 50904717
+232 1798895799802 move 0 draw f98330b5
+233 1798895799807 move 0 discard 3Q 6f11e02a
+234 1798895799827 tick f88a8a95
+235 1798895799836 move 1 draw 7cfedc2c
+236 1798895799840 move 1 discard 8P ffb48921
+237 1798895799860 tick fd695452
+238 1798895799868 move 0 draw abef220d
+239 1798895799872 move 0 discard 3Q ffb9a0e9
+240 1798895799893 tick d3d792ed
+241 1798895799898 move 1 draw f969349e
+242 1798895799906 move 1 discard 8G 071a7df9
+243 1798895799926 tick 42980281
+244 1798895799929 move 0 draw 2d8f399c
+245 1798895799935 move 0 discard 11S 960b8f04
+246 1798895799938 move 1 ppong 7fddc270
+247 1798895799943 move 1 discard 9Q ee396614
+248 1798895799963 tick 02c5f764
+249 1798895799972 move 0 draw 035036d4
+250 1798895800000 move 0 discard 10Y 92b5b0d5
+251 1798895800020 tick 9fd14416
+252 1798895800030 move 1 draw c944322b
+253 1798895800034 move 1 discard 4T 8c2c83e1
+254 1798895800057 tick ac472e7b
+255 1798895800063 move 0 draw d7f5c714
+256 1798895800067 move 0 discard 7Q 103bba8b
+257 1798895800090 tick 1f7827e4
+258 1798895800102 move 1 draw ae957a0b
+259 1798895800110 move 1 discard 6T bc8883ba
+260 1798895800130 tick 18c5ac6d
+261 1798895800143 move 0 draw 95ef8b6d
+262 1798895800149 move 0 discard 1T cfd64e1d
+263 1798895800169 tick 1183d6eb
+264 1798895800186 move 1 draw 7a4ac915
+265 1798895800194 move 1 discard 1G f2371c53
+266 1798895800215 tick 5e87ceec
+267 1798895800227 move 0 draw bc7a0353
+268 1798895800235 move 0 discard 1Q 68b6318e
+269 1798895800256 tick 57a05b4c
+270 1798895800270 move 1 draw 048b741b
+271 1798895800282 move 1 discard 10P 2f7060f2
+272 1798895800302 tick 4adc5ea8
+273 1798895800309 move 0 draw fc339fd3
+274 1798895800312 move 0 discard 11S 10065de7
+275 1798895800332 tick 83330fa3
+276 1798895800344 move 1 draw 87874844
+277 1798895800353 move 1 discard 7T 42d54a94
+278 1798895800374 tick 9ced9156
+279 1798895800377 move 0 draw cc89cc90
+280 1798895800383 move 0 discard 9P 2c81cdf9
+281 1798895800403 tick 46e0b260
+282 1798895800409 move 1 draw 6a4630aa
+283 1798895800415 move 1 discard 6P d18cb4ff
+284 1798895800435 tick 9d7412b2
+285 1798895800439 move 0 draw 6fe547f4
+286 1798895800443 move 0 discard 11Q 0e939a33
+287 1798895800466 tick 7d61e831
+288 1798895800471 move 1 draw 00622925
+289 1798895800475 move 1 discard 8Y 8221dbea
+290 1798895800498 tick b2d36fb7
+291 1798895800505 move 0 draw 67348743
+292 1798895800517 move 0 discard 4T 0012d059
+293 1798895800538 tick eaa4f396
+294 1798895800542 move 1 draw 640fc272
+295 1798895800545 move 1 discard 1P 4a4cddab
+296 1798895800565 tick cc4805f4
+297 1798895800575 move 0 draw 565dedb8
+298 1798895800577 move 0 discard 3G b4cb7a46
+299 1798895800597 tick 80873998
+300 1798895800600 move 1 draw 33876b93
+301 1798895800602 move 1 discard 3T 9f525974
+302 1798895800622 tick 3337d748
+303 1798895800626 move 0 draw 063352b2
+304 1798895800631 move 0 discard 11P e4eb018b
+305 1798895800652 tick 4960f0c7
+306 1798895800665 move 1 draw f98308b1
+307 1798895800667 move 1 discard 11P b6d877ff
+308 1798895800687 tick 8829ca27
+309 1798895800692 move 0 draw 19f5b346
+310 1798895800698 move 0 discard 9T 631e45fa
+311 1798895800718 tick b57172cc
+312 1798895800721 move 1 draw b5ad61c7
+313 1798895800734 move 1 discard 6Q 740bf1e7
+314 1798895800754 tick 64a109b5
+315 1798895800758 move 0 draw dc9e87dc
+316 1798895800764 move 0 discard 6P 0160993b
+317 1798895800784 tick c958eb3c
+318 1798895800797 move 1 draw 8cb7206f
+319 1798895800809 move 1 discard 10Q 05fa9ad5
+320 1798895800831 tick bd50cad8
+321 1798895800837 move 0 draw 55a0c72c
+322 1798895800840 move 0 discard 10Q 9d4b477c
+323 1798895800860 tick 9d4bcd4e
+324 1798895800865 move 1 draw 54d252c0
+325 1798895800875 move 1 discard 9Q a5ee5065
+326 1798895800895 tick 6e5aadd2
+327 1798895800908 move 0 draw f46341e1
+328 1798895800910 move 0 discard 2Y e56acf4e
+329 1798895800931 tick 2e84653c
+330 1798895800941 move 1 draw f04930f9
+331 1798895800950 move 1 discard 1P 941379d9
+332 1798895800972 tick 40953b0f
+333 1798895800976 move 0 draw e82407c0
+334 1798895800981 move 0 discard 5Y aff95fac
+335 1798895801005 tick ce2f5e70
+336 1798895801010 move 1 draw 198f5603
+337 1798895801016 move 1 discard 10T c5adb195
+338 1798895801036 tick 350c3734
+339 1798895801042 move 0 draw 3eb1b373
+340 1798895801046 move 0 discard 5P 6de1b355
+341 1798895801066 tick 66b4ed16
+342 1798895801070 move 1 draw f7bd9614
+343 1798895801080 move 1 discard 11Q 15c1680c
+344 1798895801100 tick aec297c3
+345 1798895801106 move 0 draw 85924c66
+346 1798895801112 move 0 discard 2T 9d2548ed
+347 1798895801132 tick 1cc749da
+348 1798895801140 move 1 draw 885f50a2
+349 1798895801144 move 1 discard 3T aec5ced9
+350 1798895801164 tick 021110a9
+351 1798895801170 move 0 draw 872a0b5b
+352 1798895801172 move 0 discard 9Y eb8efa28
+353 1798895801192 tick a2e91fc2
+354 1798895801197 move 1 draw 4674a8ca
+355 1798895801201 move 1 discard 12G dd3b5c14
+356 1798895801206 move 0 ppong 5cc35af9
', 356);
INSERT INTO public.game_tables VALUES ('f9759192cc60e9c0', NULL, 'matgo', 0, true, 'fad7dcc71ff9941c', 'hwatu journal 2
game matgo 0de204eb
players 2 4523b131
decks 1 2f54cc35
rule pibak-limit 6 e397e7cf
opening 20 c081efaa
time-to-answer 120000 6c7753eb
time-to-claim 2000 306f4fb5
stand-in-delay 20 fcc29177
grace 5000 af71d199
claims first a85fb472
stake 100 2d6cb8f3
winner-cap on ffa5f767
first-leader 0 3c8b8313
begin a8d774f2
+1 1798895801607 bot 1 e21dd795
+2 1798895801975 commit; salt 7f23d28d87576e26ad20672c3ddd25ab05f59e16d30c58c49229c5c9127d28ca 9ea15fb8
+3 1798895801982 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 9a315a88
+4 1798895801986 deal-from-texts 02dcf9b3
+5 1798895802006 tick ed3306b6
+6 1798895802010 move 0 play 11S 0bff665f
+7 1798895802030 tick; for 1 joker J1 d7f61d25
+8 1798895802113 tick; for 1 joker J2 bf192548
+9 1798895802134 tick; for 1 play 1T f418bd4c
+10 1798895802155 move 0 play 11Q b06844ff
+11 1798895802168 move 0 take 3G b877c1a0
+12 1798895802188 tick; for 1 play 7P a819fdd1
+13 1798895802200 move 0 play 5P 246bee9b
+14 1798895802220 tick; for 1 play 10P 6dedc85d
+15 1798895802238 move 0 play 12Y 76dbe734
+16 1798895802258 tick; for 1 shake 8P c467a323
+17 1798895802269 move 0 play 4T 9a972371
+18 1798895802289 tick; for 1 play 8Y 28893bc3
+19 1798895802302 move 0 play 9T a53b4a27
+20 1798895802326 tick; for 1 play 5Y 1c996daa
+21 1798895802335 move 0 play 2Y 4891a4e4
+22 1798895802355 tick; for 1 play 6P 69b7905e
+23 1798895802376 tick; for 1 go f0c6da0b
+24 1798895802385 move 0 play 7Y 7ef0d3ee
+25 1798895802405 tick; for 1 play 10T ee063e3c
+26 1798895802425 tick; for 1 go b096c792
+27 1798895802444 move 0 play 6T 715de550
+28 1798895802464 tick; for 1 play 2T d7734ca0
+29 1798895802485 tick; for 1 go db5b410e
+30 1798895802499 move 0 play 7T e9544189
+31 1798895802519 tick; for 1 play 8G e05e039b
+32 1798895802539 tick; for 1 stop 14099971
+33 1798895802843 commit; salt 88740ec69ed19562e919500a5cc5b82b0d249f405e9cfab56657a0f33ee958bf 50d119b1
+34 1798895802850 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 76526308
+35 1798895802852 deal-from-texts bb1fd491
+36 1798895802872 tick 3494e4e1
+37 1798895802894 tick; for 1 play 7T 347596f1
+38 1798895802903 move 0 joker J1 b7f6dda2
+39 1798895802917 move 0 play 1Q 1P 8f9f1530
+40 1798895802941 tick; for 1 play 3G d0bfbe22
+41 1798895802953 move 0 play 4Y 4P 626a5860
+42 1798895802973 tick; for 1 play 9T 8ec1b8b9
+43 1798895802992 move 0 play 6P 8a55f5ca
+44 1798895803016 tick; for 1 play 2P 0efad069
+45 1798895803030 move 0 play 11S 5f8db826
+46 1798895803054 tick; for 1 play 10T a0b5683b
+47 1798895803064 move 0 play 8Y e8ade2f3
+48 1798895803086 tick; for 1 play 12Y 13d5b2d0
+49 1798895803096 move 0 play 12T bb271502
+50 1798895803116 tick; for 1 play 5P b5e03d7c
+51 1798895803125 move 0 play 5Q 46d8a97c
+52 1798895803145 tick; for 1 play 3Q 709baa61
+53 1798895803155 move 0 play 6T 9677862c
+54 1798895803164 move 0 stop 096acc59
', 54);
INSERT INTO public.game_tables VALUES ('16dbaec7b9d4cfec', 'e6a8e9bd234e2a16', 'matgo', 5, true, 'fad7dcc71ff9941c', 'hwatu journal 2
game matgo 0de204eb
players 2 4523b131
decks 1 2f54cc35
opening 20 46c30d06
time-to-answer 120000 1da462ee
time-to-claim 20 6512556c
stand-in-delay 1000 00369c73
grace 5000 490a78f3
claims first 2118e48c
stake 5 c36fb6c5
winner-cap on 7adb5fac
commission 500 c09b8038
first-leader 0 493c40ff
begin 436c142f
+1 1798895794530 purse 0 0 8255cdb1
+2 1798895794530 table game matgo | players 2 | decks 1 | seat bot none | seat bot none 913e8f7f
+3 1798895795687 table game gostop | players 3 | decks 1 | seat person 5000 \uC5C4\uB9C8 | seat person 5000 Bob | seat person 5000 Cho 4633c275
+4 1798895795704 commit; salt 072359fe308025f5da1a116dbea8a4092cbd5f91e8fde00c5e93689e4434634f e1b5da42
+5 1798895795713 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 43725b01
+6 1798895795713 text 2 \uBCF5\u0020OptionalInt\u005B2\u005D de44b219
+7 1798895795717 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D e9fa870e
+8 1798895795731 deal-from-texts 508b4dd4
+9 1798895795762 tick f374f39f
+10 1798895795783 move 0 play 9Q 323d707b
+11 1798895795826 move 1 joker J1 39d5ce1d
+12 1798895795856 move 1 joker J2 cbf8415c
+13 1798895795873 move 1 play 12Y 993ae8bd
+14 1798895795907 move 2 play 8G 329fde4c
+15 1798895795945 move 0 play 1G f6f7c8e0
+16 1798895795965 move 1 play 1T e5daa906
+17 1798895795994 move 2 play 7P 60bd9eae
+18 1798895796011 move 0 play 4Q 49c6aa6f
+19 1798895796028 move 1 play 3Q edf07812
+20 1798895796062 move 2 shake 5Y c115d115
+21 1798895796074 move 0 play 6Q 56de65fb
+22 1798895796096 move 1 play 9T 52048fb6
+23 1798895796132 move 2 play 5P cd7b6866
+24 1798895796154 move 0 play 1Q 05896682
+25 1798895796174 move 1 play 10P a9b682fc
+26 1798895796219 move 1 stop e6507dab
+27 1798895796534 commit; salt a2e4ad5cd355e9ba7978dd8f21c7eb510b99192f4e39845868d67d1fa3325912 42a10c2d
+28 1798895796554 text 2 \uBCF5\u0020OptionalInt\u005B2\u005D 76ae97f2
+29 1798895796554 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D df54baf1
+30 1798895796554 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 1d7dcf23
+31 1798895796574 deal-from-texts 1f61ce16
+32 1798895796608 tick fc1f9a17
+33 1798895796630 move 1 play 11G 0b795367
+34 1798895796651 move 2 play 5P 5Q d863d3e6
+35 1798895796679 move 0 play 7T f1cfb861
+36 1798895796701 move 1 play 4P 193115a2
+37 1798895796714 move 2 play 2Y 3d495881
+38 1798895796748 move 0 play 2Q a98eb402
+39 1798895796777 move 1 play 6P c9b39524
+40 1798895796799 move 2 play 4Y ac59fb62
+41 1798895796817 move 0 play 9Y e2ca6a70
+42 1798895796838 move 1 play 1P 99c44698
+43 1798895796857 move 2 play 12T afe7d1c4
+44 1798895796869 move 0 play 12S 7fad430b
+45 1798895796888 move 1 play 2P 59edd5a1
+46 1798895796905 move 2 play 8G e44170b2
+47 1798895796923 move 0 play 3P b530ea30
+48 1798895796932 move 1 play 1Q 2714365d
+49 1798895796950 move 1 stop aaa0ea04
', 49);
INSERT INTO public.game_tables VALUES ('36ccab3736f709ca', '9495fbba20ff04cd', 'matgo', 10, false, NULL, 'hwatu journal 2
game matgo 0de204eb
players 2 4523b131
decks 1 2f54cc35
opening 20 46c30d06
time-to-answer 120000 1da462ee
time-to-claim 20 6512556c
stand-in-delay 1000 00369c73
grace 5000 490a78f3
claims first 2118e48c
stake 10 7b7a43ac
winner-cap on 0f7aa076
commission 500 ca1aa22c
first-leader 0 270f00e3
begin b1084c12
+1 1798895790625 purse 0 0 2be0ef92
+2 1798895790625 table game matgo | players 2 | decks 1 | seat bot none | seat bot none 13304f8d
+3 1798895792177 table game matgo | players 2 | decks 1 | seat person 3000 Gus | seat person 3000 Hal c300db5e
+4 1798895792204 commit; salt f8964078abacb5646746cb9b8e23d4bb95cfe60526a0d14752f6388a37c65d5c c979c2b6
+5 1798895792226 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 4c3629c4
+6 1798895792227 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 8611c1aa
+7 1798895792241 deal-from-texts c13c008a
+8 1798895792311 tick 99a6d9fb
+9 1798895792437 move 0 play 2Q 64c90e0f
+10 1798895792492 move 1 bomb 9 b3da2fe0
+11 1798895792517 move 0 play 1P 0ac0597e
+12 1798895792530 move 1 play 3G a5a3cd45
+13 1798895792553 move 0 play 6Q 6T 1ca19724
+14 1798895792578 move 1 play 7P 6d4df088
+15 1798895792590 move 0 play 8Q 67aece3c
+16 1798895792600 move 1 flip f6497c34
+17 1798895792610 move 0 play 7Y 20dacb08
+18 1798895792622 move 1 play 7T d13e19d7
+19 1798895792632 move 0 play 12S 162e8299
+20 1798895792642 move 1 play 2Y 76bdbc16
+21 1798895792663 move 0 play 3P 90c74303
+22 1798895792685 move 1 flip eaa61098
+23 1798895792692 move 0 play 4T 6cdfe97c
+24 1798895792750 move 0 stop 90922a8d
+25 1798895793068 commit; salt 6480afaf1943ad190b6ad9c9f18fc644fa7138ef9b69d9210531fc80b7805931 94816ed8
+26 1798895793079 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 72c10e8e
+27 1798895793092 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 5e255f03
+28 1798895793103 deal-from-texts 3dd5152d
+29 1798895793128 tick 29f3c89f
+30 1798895793136 move 0 play 3Q d5436a7d
+31 1798895793150 move 1 play 9T 1aadbc78
+32 1798895793174 move 0 play 8G bb51fed7
+33 1798895793201 move 1 play 10T 99590bc2
+34 1798895793212 move 0 play 3T 15a03e7e
+35 1798895793237 move 1 play 2Q 313df7f9
+36 1798895793252 move 0 play 11P 06c8e089
+37 1798895793270 move 1 play 5P fa63c033
+38 1798895793282 move 0 play 7T 633d9139
+39 1798895793300 move 1 play 7P 9c7e3c7e
+40 1798895793322 move 0 play 12T 445ccfc4
+41 1798895793345 move 1 play 12G c6b3d091
+42 1798895793355 move 0 play 11Q 9e715d8a
+43 1798895793371 move 0 stop 28798b7a
', 43);


--
-- Data for Name: inputs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 2, 'hwatu journal 2
game matgo 0de204eb
players 2 4523b131
decks 1 2f54cc35
opening 20 46c30d06
time-to-answer 120000 1da462ee
time-to-claim 20 6512556c
stand-in-delay 1000 00369c73
grace 5000 490a78f3
claims first 2118e48c
stake 10 7b7a43ac
winner-cap on 0f7aa076
commission 500 ca1aa22c
first-leader 0 270f00e3
begin b1084c12
+1 1798895790625 purse 0 0 2be0ef92
+2 1798895790625 table game matgo | players 2 | decks 1 | seat bot none | seat bot none 13304f8d
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 3, '+3 1798895792177 table game matgo | players 2 | decks 1 | seat person 3000 Gus | seat person 3000 Hal c300db5e
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 4, '+4 1798895792204 commit; salt f8964078abacb5646746cb9b8e23d4bb95cfe60526a0d14752f6388a37c65d5c c979c2b6
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 5, '+5 1798895792226 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 4c3629c4
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 6, '+6 1798895792227 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 8611c1aa
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 7, '+7 1798895792241 deal-from-texts c13c008a
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 8, '+8 1798895792311 tick 99a6d9fb
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 9, '+9 1798895792437 move 0 play 2Q 64c90e0f
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 10, '+10 1798895792492 move 1 bomb 9 b3da2fe0
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 11, '+11 1798895792517 move 0 play 1P 0ac0597e
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 12, '+12 1798895792530 move 1 play 3G a5a3cd45
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 13, '+13 1798895792553 move 0 play 6Q 6T 1ca19724
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 14, '+14 1798895792578 move 1 play 7P 6d4df088
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 15, '+15 1798895792590 move 0 play 8Q 67aece3c
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 16, '+16 1798895792600 move 1 flip f6497c34
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 17, '+17 1798895792610 move 0 play 7Y 20dacb08
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 18, '+18 1798895792622 move 1 play 7T d13e19d7
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 19, '+19 1798895792632 move 0 play 12S 162e8299
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 20, '+20 1798895792642 move 1 play 2Y 76bdbc16
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 21, '+21 1798895792663 move 0 play 3P 90c74303
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 22, '+22 1798895792685 move 1 flip eaa61098
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 23, '+23 1798895792692 move 0 play 4T 6cdfe97c
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 24, '+24 1798895792750 move 0 stop 90922a8d
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 25, '+25 1798895793068 commit; salt 6480afaf1943ad190b6ad9c9f18fc644fa7138ef9b69d9210531fc80b7805931 94816ed8
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 26, '+26 1798895793079 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 72c10e8e
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 27, '+27 1798895793092 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 5e255f03
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 28, '+28 1798895793103 deal-from-texts 3dd5152d
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 29, '+29 1798895793128 tick 29f3c89f
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 30, '+30 1798895793136 move 0 play 3Q d5436a7d
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 31, '+31 1798895793150 move 1 play 9T 1aadbc78
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 32, '+32 1798895793174 move 0 play 8G bb51fed7
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 33, '+33 1798895793201 move 1 play 10T 99590bc2
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 34, '+34 1798895793212 move 0 play 3T 15a03e7e
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 35, '+35 1798895793237 move 1 play 2Q 313df7f9
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 36, '+36 1798895793252 move 0 play 11P 06c8e089
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 37, '+37 1798895793270 move 1 play 5P fa63c033
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 38, '+38 1798895793282 move 0 play 7T 633d9139
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 39, '+39 1798895793300 move 1 play 7P 9c7e3c7e
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 40, '+40 1798895793322 move 0 play 12T 445ccfc4
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 41, '+41 1798895793345 move 1 play 12G c6b3d091
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 42, '+42 1798895793355 move 0 play 11Q 9e715d8a
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 43, '+43 1798895793371 move 0 stop 28798b7a
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 44, '+44 1798895793428 book-leaving 0 1c9a2660
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 45, '+45 1798895793428 book-leaving 1 1d46d6f6
');
INSERT INTO public.inputs VALUES ('36ccab3736f709ca', 46, '+46 1798895794444 table game matgo | players 2 | decks 1 | seat bot none | seat bot none 5dd09783
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 2, 'hwatu journal 2
game matgo 0de204eb
players 2 4523b131
decks 1 2f54cc35
opening 20 46c30d06
time-to-answer 120000 1da462ee
time-to-claim 20 6512556c
stand-in-delay 1000 00369c73
grace 5000 490a78f3
claims first 2118e48c
stake 5 c36fb6c5
winner-cap on 7adb5fac
commission 500 c09b8038
first-leader 0 493c40ff
begin 436c142f
+1 1798895794530 purse 0 0 8255cdb1
+2 1798895794530 table game matgo | players 2 | decks 1 | seat bot none | seat bot none 913e8f7f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 1, 'hwatu journal 2
game ppong b25d18c8
players 2 2f593d22
decks 2 5dc28638
opening 20 daf12979
time-to-answer 120000 6eb97f64
time-to-claim 20 2c218cf8
stand-in-delay 1000 d0d9f9e5
grace 5000 b38154b8
claims first 14e03215
stake 1 7c47c9d7
winner-cap on c50f1711
first-leader 0 c05adf2e
begin 69b63aae
+1 1798895794641 table game ppong | players 2 | decks 2 | seat bot none | seat bot none 24fb23ef
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 3, '+3 1798895795687 table game gostop | players 3 | decks 1 | seat person 5000 \uC5C4\uB9C8 | seat person 5000 Bob | seat person 5000 Cho 4633c275
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 4, '+4 1798895795704 commit; salt 072359fe308025f5da1a116dbea8a4092cbd5f91e8fde00c5e93689e4434634f e1b5da42
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 5, '+5 1798895795713 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 43725b01
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 6, '+6 1798895795713 text 2 \uBCF5\u0020OptionalInt\u005B2\u005D de44b219
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 7, '+7 1798895795717 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D e9fa870e
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 8, '+8 1798895795731 deal-from-texts 508b4dd4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 2, '+2 1798895795751 table game ppong | players 2 | decks 2 | seat person none Eve | seat person none Fay 45fa2049
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 9, '+9 1798895795762 tick f374f39f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 3, '+3 1798895795762 commit; salt e19515c1585b4facb54c664cdf47160425b83a0b7e5bed82933496bdc29740ef 8d03a191
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 4, '+4 1798895795782 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 68ed21a4
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 10, '+10 1798895795783 move 0 play 9Q 323d707b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 5, '+5 1798895795783 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D f89aebc3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 6, '+6 1798895795797 deal-from-texts 1acc05dd
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 11, '+11 1798895795826 move 1 joker J1 39d5ce1d
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 12, '+12 1798895795856 move 1 joker J2 cbf8415c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 7, '+7 1798895795872 move 0 draw 850da937
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 13, '+13 1798895795873 move 1 play 12Y 993ae8bd
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 8, '+8 1798895795893 move 0 discard 1T bc079d78
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 14, '+14 1798895795907 move 2 play 8G 329fde4c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 9, '+9 1798895795919 tick a6b9df61
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 15, '+15 1798895795945 move 0 play 1G f6f7c8e0
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 10, '+10 1798895795964 move 1 draw fc681b50
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 16, '+16 1798895795965 move 1 play 1T e5daa906
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 11, '+11 1798895795987 move 1 discard 4Y 275eb71e
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 17, '+17 1798895795994 move 2 play 7P 60bd9eae
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 12, '+12 1798895796011 tick d9b191fc
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 18, '+18 1798895796011 move 0 play 4Q 49c6aa6f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 13, '+13 1798895796028 move 0 draw 4a2eb26a
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 19, '+19 1798895796028 move 1 play 3Q edf07812
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 14, '+14 1798895796055 move 0 discard 5P 8579b15b
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 20, '+20 1798895796062 move 2 shake 5Y c115d115
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 21, '+21 1798895796074 move 0 play 6Q 56de65fb
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 15, '+15 1798895796084 tick a1bd2a4c
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 22, '+22 1798895796096 move 1 play 9T 52048fb6
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 16, '+16 1798895796119 move 1 draw ba5229ed
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 17, '+17 1798895796132 move 1 discard 4T 8bbd8564
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 23, '+23 1798895796132 move 2 play 5P cd7b6866
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 24, '+24 1798895796154 move 0 play 1Q 05896682
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 18, '+18 1798895796154 tick cadd46e7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 19, '+19 1798895796174 move 0 draw f661b019
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 25, '+25 1798895796174 move 1 play 10P a9b682fc
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 20, '+20 1798895796202 move 0 discard 5T b2f0e415
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 26, '+26 1798895796219 move 1 stop e6507dab
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 21, '+21 1798895796282 tick 2dacdd9e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 22, '+22 1798895796289 move 1 draw 5d1d88b0
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 23, '+23 1798895796302 move 1 discard 4P 84d2098c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 24, '+24 1798895796326 tick 396d892d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 25, '+25 1798895796338 move 0 draw 1f9f8779
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 26, '+26 1798895796346 move 0 discard 6P ec2fe068
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 27, '+27 1798895796368 tick e21a4ff7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 28, '+28 1798895796374 move 1 draw f07cff6c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 29, '+29 1798895796390 move 1 discard 4P 07a5561f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 30, '+30 1798895796412 tick a89c4511
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 31, '+31 1798895796422 move 0 draw e55d47d3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 32, '+32 1798895796436 move 0 discard 3P a90f8eca
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 33, '+33 1798895796458 tick f800274d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 34, '+34 1798895796472 move 1 draw 94f05922
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 35, '+35 1798895796482 move 1 discard 7Y 10d0b4a3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 36, '+36 1798895796488 move 0 ppong 8d28298a
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 27, '+27 1798895796534 commit; salt a2e4ad5cd355e9ba7978dd8f21c7eb510b99192f4e39845868d67d1fa3325912 42a10c2d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 37, '+37 1798895796535 move 0 discard 10Y 7688ddde
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 28, '+28 1798895796554 text 2 \uBCF5\u0020OptionalInt\u005B2\u005D 76ae97f2
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 29, '+29 1798895796554 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D df54baf1
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 30, '+30 1798895796554 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 1d7dcf23
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 38, '+38 1798895796574 tick 6357d18f
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 31, '+31 1798895796574 deal-from-texts 1f61ce16
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 39, '+39 1798895796598 move 1 draw 66d95432
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 32, '+32 1798895796608 tick fc1f9a17
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 40, '+40 1798895796618 move 1 discard 8Q 5f64b882
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 33, '+33 1798895796630 move 1 play 11G 0b795367
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 41, '+41 1798895796645 tick 365f6b6c
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 34, '+34 1798895796651 move 2 play 5P 5Q d863d3e6
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 42, '+42 1798895796678 move 0 draw 6840b0c3
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 35, '+35 1798895796679 move 0 play 7T f1cfb861
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 36, '+36 1798895796701 move 1 play 4P 193115a2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 43, '+43 1798895796709 move 0 discard 8G c4237d21
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 37, '+37 1798895796714 move 2 play 2Y 3d495881
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 44, '+44 1798895796733 tick 4060d72c
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 38, '+38 1798895796748 move 0 play 2Q a98eb402
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 45, '+45 1798895796755 move 1 draw a1629e32
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 39, '+39 1798895796777 move 1 play 6P c9b39524
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 46, '+46 1798895796781 move 1 discard 2Y 28f3a7e6
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 40, '+40 1798895796799 move 2 play 4Y ac59fb62
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 47, '+47 1798895796803 tick 4641779a
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 41, '+41 1798895796817 move 0 play 9Y e2ca6a70
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 48, '+48 1798895796830 move 0 draw 75f4777e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 49, '+49 1798895796838 move 0 discard 3T b5d95e4e
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 42, '+42 1798895796838 move 1 play 1P 99c44698
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 43, '+43 1798895796857 move 2 play 12T afe7d1c4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 50, '+50 1798895796862 tick ed27cc61
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 44, '+44 1798895796869 move 0 play 12S 7fad430b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 51, '+51 1798895796888 move 1 draw 233fd25d
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 45, '+45 1798895796888 move 1 play 2P 59edd5a1
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 46, '+46 1798895796905 move 2 play 8G e44170b2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 52, '+52 1798895796908 move 1 discard 9Y e06011aa
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 47, '+47 1798895796923 move 0 play 3P b530ea30
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 53, '+53 1798895796932 tick f273761f
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 48, '+48 1798895796932 move 1 play 1Q 2714365d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 54, '+54 1798895796950 move 0 draw eb9e546d
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 49, '+49 1798895796950 move 1 stop aaa0ea04
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 55, '+55 1798895797020 move 0 discard 2P c8691edc
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 56, '+56 1798895797040 tick 888ff380
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 57, '+57 1798895797047 move 1 draw e0060e7f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 58, '+58 1798895797081 move 1 discard 2Q febfa05e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 59, '+59 1798895797102 tick 5836d863
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 60, '+60 1798895797106 move 0 draw 9f6efa7c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 61, '+61 1798895797131 move 0 discard 4Q 5ac3f9cf
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 62, '+62 1798895797154 tick 34adffaa
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 63, '+63 1798895797164 move 1 draw 2dcfd015
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 64, '+64 1798895797183 move 1 discard 9P 0e075f03
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 65, '+65 1798895797203 tick 486499cc
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 66, '+66 1798895797219 move 0 draw 29aeab6c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 67, '+67 1798895797232 move 0 discard 10P 4f49d03a
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 50, '+50 1798895797253 commit; salt 575b371eb01379df1be3cfc13371d6583bf973c76c22e2de4f9a8cc46be82f0a 8d2494d7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 68, '+68 1798895797273 tick 6dbda6fb
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 51, '+51 1798895797280 text 2 \uBCF5\u0020OptionalInt\u005B2\u005D acd90262
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 52, '+52 1798895797280 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 0ff63139
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 69, '+69 1798895797288 move 1 draw ad5a78dc
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 53, '+53 1798895797288 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D b4ed2233
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 54, '+54 1798895797305 deal-from-texts 2d69bbc3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 70, '+70 1798895797315 move 1 discard 7P f09fdace
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 55, '+55 1798895797328 tick 68142412
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 71, '+71 1798895797338 tick a3a5b3ac
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 56, '+56 1798895797341 move 1 play 5P 0f3c79c6
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 57, '+57 1798895797350 move 2 shake 8Y eb187321
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 72, '+72 1798895797350 move 0 draw 694bb823
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 73, '+73 1798895797357 move 0 discard 7T 2c15e42a
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 58, '+58 1798895797363 move 0 play 7Y 6e8d344e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 74, '+74 1798895797378 tick b20d4fe5
');
INSERT INTO public.inputs VALUES ('16dbaec7b9d4cfec', 59, '+59 1798895797388 move 0 take 6P a8718bb8
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 75, '+75 1798895797397 move 1 draw f2944c9a
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 76, '+76 1798895797412 move 1 discard 6T d7826249
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 77, '+77 1798895797438 tick e498640d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 78, '+78 1798895797442 move 0 draw 40ada789
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 79, '+79 1798895797446 move 0 discard 2Q c7fb2bf4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 80, '+80 1798895797472 tick cbf5ea99
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 81, '+81 1798895797478 move 1 draw 8f04f0a2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 82, '+82 1798895797484 move 1 discard 9Q 45f5f162
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 83, '+83 1798895797506 tick 67b70302
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 84, '+84 1798895797529 move 0 draw c6571784
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 85, '+85 1798895797539 move 0 discard 10Y 1822f61d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 86, '+86 1798895797560 tick 655e4d80
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 87, '+87 1798895797570 move 1 draw e20b4927
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 88, '+88 1798895797592 move 1 discard 4Q 6ad7ca85
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 89, '+89 1798895797612 tick d543b6ff
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 90, '+90 1798895797630 move 0 draw c67b78b3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 91, '+91 1798895797646 move 0 discard 4T 35a6bcb8
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 92, '+92 1798895797679 tick f649be63
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 93, '+93 1798895797705 move 1 draw 9d3f1a23
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 94, '+94 1798895797712 move 1 discard 2T 3c25e4b5
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 95, '+95 1798895797733 tick 660386c4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 96, '+96 1798895797742 move 0 draw 1303663d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 97, '+97 1798895797754 move 0 discard 2P 5253459f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 98, '+98 1798895797774 tick 32ecc0d1
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 99, '+99 1798895797785 move 1 draw e948e4d3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 100, '+100 1798895797795 move 1 discard 10P 2d1bb66c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 101, '+101 1798895797815 tick 1e12180c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 102, '+102 1798895797824 move 0 draw 43418ceb
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 103, '+103 1798895797839 move 0 discard 7T a5bfffa5
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 104, '+104 1798895797862 tick 1cd0a82e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 105, '+105 1798895797878 move 1 draw 7e466dac
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 106, '+106 1798895797889 move 1 discard 3Q 04e9d763
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 107, '+107 1798895797912 tick 7834ffd7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 108, '+108 1798895797918 move 0 draw f60ca09e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 109, '+109 1798895797924 move 0 discard 9Y cf576a79
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 110, '+110 1798895797945 tick 2d388167
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 111, '+111 1798895797958 move 1 draw 08a15527
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 112, '+112 1798895797965 move 1 discard 10Q 5dfb05e4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 113, '+113 1798895797985 tick 00c40940
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 114, '+114 1798895797991 move 0 draw 30026f76
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 115, '+115 1798895798005 move 0 discard 10Q 6bdea224
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 116, '+116 1798895798025 tick 392b8d69
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 117, '+117 1798895798049 move 1 draw 511b2294
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 118, '+118 1798895798062 move 1 discard 3G 2db149ac
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 119, '+119 1798895798086 tick af3ed67b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 120, '+120 1798895798098 move 0 draw 54df1f13
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 121, '+121 1798895798114 move 0 discard 1P facf035c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 122, '+122 1798895798139 tick 96494a3d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 123, '+123 1798895798158 move 1 draw 8e2673df
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 124, '+124 1798895798182 move 1 discard 5Y c76486d4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 125, '+125 1798895798202 tick d0ee3f41
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 126, '+126 1798895798214 move 0 draw b70a388d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 127, '+127 1798895798222 move 0 discard 8Y 52a190e3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 128, '+128 1798895798247 tick abf127c8
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 129, '+129 1798895798252 move 1 draw c6edba66
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 130, '+130 1798895798260 move 1 discard 1Q 4bc06377
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 131, '+131 1798895798280 tick 2705b795
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 132, '+132 1798895798296 move 0 draw 1d767840
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 133, '+133 1798895798317 move 0 discard 2Y b8c1e292
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 134, '+134 1798895798342 tick ad1c35cb
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 135, '+135 1798895798356 move 1 draw 95c61bbe
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 136, '+136 1798895798366 move 1 discard 11S 04b554c9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 137, '+137 1798895798373 move 0 ppong 36322277
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 138, '+138 1798895798677 commit; salt 2e49cc0fb871652846e1e99285495b8f139d4bf3c6df6ac877065750460e68be 0f151c67
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 139, '+139 1798895798681 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 30081e4b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 140, '+140 1798895798686 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D d0da3be7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 141, '+141 1798895798695 deal-from-texts 4c09af08
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 142, '+142 1798895798702 move 0 draw 009695ef
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 143, '+143 1798895798711 move 0 discard 3G 6a1f28ae
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 144, '+144 1798895798733 tick a6c9e689
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 145, '+145 1798895798740 move 1 draw 279b81bb
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 146, '+146 1798895798743 move 1 discard 1G dc7d33e3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 147, '+147 1798895798763 tick 8bf535dd
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 148, '+148 1798895798768 move 0 draw 7db32a0f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 149, '+149 1798895798772 move 0 discard 8Q 0c58832d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 150, '+150 1798895798793 tick ffcf9562
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 151, '+151 1798895798800 move 1 draw bc23a34b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 152, '+152 1798895798816 move 1 discard 4P fe7ccc8f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 153, '+153 1798895798837 tick 676b8555
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 154, '+154 1798895798843 move 0 draw 6989bcfe
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 155, '+155 1798895798847 move 0 discard 8Q 2b7ffbc8
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 156, '+156 1798895798868 tick ee158b2c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 157, '+157 1798895798876 move 1 draw c7194764
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 158, '+158 1798895798883 move 1 discard 2P b47d91b1
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 159, '+159 1798895798904 tick 7d6fab65
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 160, '+160 1798895798907 move 0 draw e66c15e9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 161, '+161 1798895798914 move 0 discard 2P 952e2779
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 162, '+162 1798895798934 tick dbfd32b5
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 163, '+163 1798895798944 move 1 draw c047c7ae
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 164, '+164 1798895798951 move 1 discard 6Y 52333780
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 165, '+165 1798895798971 tick 7cb5bdb2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 166, '+166 1798895798978 move 0 draw dcfda01c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 167, '+167 1798895798987 move 0 discard 9Y c89f000c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 168, '+168 1798895799008 tick bca93886
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 169, '+169 1798895799017 move 1 draw 82085616
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 170, '+170 1798895799028 move 1 discard 5Q 4a6e2337
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 171, '+171 1798895799049 tick deb86d31
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 172, '+172 1798895799058 move 0 draw 39cadf70
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 173, '+173 1798895799068 move 0 discard 2Q 79de8fdc
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 174, '+174 1798895799088 tick e57620c6
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 175, '+175 1798895799090 move 1 draw 6fc463e2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 176, '+176 1798895799095 move 1 discard 3P cb152d94
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 177, '+177 1798895799115 tick 6e9d6da1
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 178, '+178 1798895799121 move 0 draw 5540d4bb
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 179, '+179 1798895799129 move 0 discard 4P 153844fc
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 180, '+180 1798895799150 tick 2b719ab6
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 181, '+181 1798895799158 move 1 draw a506664d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 182, '+182 1798895799167 move 1 discard 2T c6412770
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 183, '+183 1798895799187 tick 2a486114
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 184, '+184 1798895799196 move 0 draw 52680ca4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 185, '+185 1798895799209 move 0 discard 6Q d683234d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 186, '+186 1798895799232 tick e179318c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 187, '+187 1798895799242 move 1 draw 8f7de851
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 188, '+188 1798895799249 move 1 discard 7T bd668ea0
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 189, '+189 1798895799270 tick e116ed15
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 190, '+190 1798895799279 move 0 draw 8d0f665c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 191, '+191 1798895799284 move 0 discard 5T a5a8b497
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 192, '+192 1798895799304 tick 0540d80d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 193, '+193 1798895799308 move 1 draw 648aa858
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 194, '+194 1798895799311 move 1 discard 2Y dd731b87
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 195, '+195 1798895799331 tick d326f321
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 196, '+196 1798895799338 move 0 draw 75b0222a
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 197, '+197 1798895799346 move 0 discard 5Q 0e08fe51
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 198, '+198 1798895799367 tick 1b364b60
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 199, '+199 1798895799370 move 1 draw eee5c198
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 200, '+200 1798895799375 move 1 discard 4Q c75f4c62
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 201, '+201 1798895799395 tick 8a5f4a5b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 202, '+202 1798895799406 move 0 draw b922b2d6
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 203, '+203 1798895799415 move 0 discard 9P 867ad761
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 204, '+204 1798895799435 tick 174c490f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 205, '+205 1798895799450 move 1 draw bbea5c65
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 206, '+206 1798895799454 move 1 discard 6T 522e6df1
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 207, '+207 1798895799474 tick 11200b68
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 208, '+208 1798895799483 move 0 draw f3c413af
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 209, '+209 1798895799492 move 0 discard 7Y d59f3551
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 210, '+210 1798895799512 tick 77f521b2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 211, '+211 1798895799530 move 1 draw 59c96f0a
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 212, '+212 1798895799539 move 1 discard 7P 863899cb
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 213, '+213 1798895799560 tick 1c4c0b76
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 214, '+214 1798895799573 move 0 draw ee7aa4f4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 215, '+215 1798895799591 move 0 discard 10P 1cae4557
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 216, '+216 1798895799611 tick 4e16e400
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 217, '+217 1798895799622 move 1 draw 3644e5bc
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 218, '+218 1798895799630 move 1 discard 6Y 53d8e9db
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 219, '+219 1798895799650 tick da96442e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 220, '+220 1798895799656 move 0 draw 13685b50
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 221, '+221 1798895799660 move 0 discard 7Q befa5f66
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 222, '+222 1798895799682 tick 14fc7352
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 223, '+223 1798895799689 move 1 draw f3ce3f76
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 224, '+224 1798895799700 move 1 discard 2Q 964c3ae1
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 225, '+225 1798895799721 tick f88a4668
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 226, '+226 1798895799731 move 0 draw ad3a784c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 227, '+227 1798895799741 move 0 discard 7Y d6c9183b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 228, '+228 1798895799761 tick 207ae19b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 229, '+229 1798895799766 move 1 draw 088b3a2c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 230, '+230 1798895799775 move 1 discard 8G 427b48d9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 231, '+231 1798895799795 tick 50904717
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 232, '+232 1798895799802 move 0 draw f98330b5
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 233, '+233 1798895799807 move 0 discard 3Q 6f11e02a
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 234, '+234 1798895799827 tick f88a8a95
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 235, '+235 1798895799836 move 1 draw 7cfedc2c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 236, '+236 1798895799840 move 1 discard 8P ffb48921
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 237, '+237 1798895799860 tick fd695452
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 238, '+238 1798895799868 move 0 draw abef220d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 239, '+239 1798895799872 move 0 discard 3Q ffb9a0e9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 240, '+240 1798895799893 tick d3d792ed
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 241, '+241 1798895799898 move 1 draw f969349e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 242, '+242 1798895799906 move 1 discard 8G 071a7df9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 243, '+243 1798895799926 tick 42980281
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 244, '+244 1798895799929 move 0 draw 2d8f399c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 245, '+245 1798895799935 move 0 discard 11S 960b8f04
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 246, '+246 1798895799938 move 1 ppong 7fddc270
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 247, '+247 1798895799943 move 1 discard 9Q ee396614
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 248, '+248 1798895799963 tick 02c5f764
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 249, '+249 1798895799972 move 0 draw 035036d4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 250, '+250 1798895800000 move 0 discard 10Y 92b5b0d5
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 251, '+251 1798895800020 tick 9fd14416
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 252, '+252 1798895800030 move 1 draw c944322b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 253, '+253 1798895800034 move 1 discard 4T 8c2c83e1
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 254, '+254 1798895800057 tick ac472e7b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 255, '+255 1798895800063 move 0 draw d7f5c714
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 256, '+256 1798895800067 move 0 discard 7Q 103bba8b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 257, '+257 1798895800090 tick 1f7827e4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 258, '+258 1798895800102 move 1 draw ae957a0b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 259, '+259 1798895800110 move 1 discard 6T bc8883ba
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 260, '+260 1798895800130 tick 18c5ac6d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 261, '+261 1798895800143 move 0 draw 95ef8b6d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 262, '+262 1798895800149 move 0 discard 1T cfd64e1d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 263, '+263 1798895800169 tick 1183d6eb
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 264, '+264 1798895800186 move 1 draw 7a4ac915
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 265, '+265 1798895800194 move 1 discard 1G f2371c53
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 266, '+266 1798895800215 tick 5e87ceec
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 267, '+267 1798895800227 move 0 draw bc7a0353
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 268, '+268 1798895800235 move 0 discard 1Q 68b6318e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 269, '+269 1798895800256 tick 57a05b4c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 270, '+270 1798895800270 move 1 draw 048b741b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 271, '+271 1798895800282 move 1 discard 10P 2f7060f2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 272, '+272 1798895800302 tick 4adc5ea8
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 273, '+273 1798895800309 move 0 draw fc339fd3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 274, '+274 1798895800312 move 0 discard 11S 10065de7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 275, '+275 1798895800332 tick 83330fa3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 276, '+276 1798895800344 move 1 draw 87874844
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 277, '+277 1798895800353 move 1 discard 7T 42d54a94
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 278, '+278 1798895800374 tick 9ced9156
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 279, '+279 1798895800377 move 0 draw cc89cc90
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 280, '+280 1798895800383 move 0 discard 9P 2c81cdf9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 281, '+281 1798895800403 tick 46e0b260
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 282, '+282 1798895800409 move 1 draw 6a4630aa
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 283, '+283 1798895800415 move 1 discard 6P d18cb4ff
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 284, '+284 1798895800435 tick 9d7412b2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 285, '+285 1798895800439 move 0 draw 6fe547f4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 286, '+286 1798895800443 move 0 discard 11Q 0e939a33
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 287, '+287 1798895800466 tick 7d61e831
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 288, '+288 1798895800471 move 1 draw 00622925
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 289, '+289 1798895800475 move 1 discard 8Y 8221dbea
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 290, '+290 1798895800498 tick b2d36fb7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 291, '+291 1798895800505 move 0 draw 67348743
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 292, '+292 1798895800517 move 0 discard 4T 0012d059
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 293, '+293 1798895800538 tick eaa4f396
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 294, '+294 1798895800542 move 1 draw 640fc272
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 295, '+295 1798895800545 move 1 discard 1P 4a4cddab
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 296, '+296 1798895800565 tick cc4805f4
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 297, '+297 1798895800575 move 0 draw 565dedb8
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 298, '+298 1798895800577 move 0 discard 3G b4cb7a46
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 299, '+299 1798895800597 tick 80873998
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 300, '+300 1798895800600 move 1 draw 33876b93
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 301, '+301 1798895800602 move 1 discard 3T 9f525974
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 302, '+302 1798895800622 tick 3337d748
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 303, '+303 1798895800626 move 0 draw 063352b2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 304, '+304 1798895800631 move 0 discard 11P e4eb018b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 305, '+305 1798895800652 tick 4960f0c7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 306, '+306 1798895800665 move 1 draw f98308b1
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 307, '+307 1798895800667 move 1 discard 11P b6d877ff
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 308, '+308 1798895800687 tick 8829ca27
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 309, '+309 1798895800692 move 0 draw 19f5b346
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 310, '+310 1798895800698 move 0 discard 9T 631e45fa
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 311, '+311 1798895800718 tick b57172cc
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 312, '+312 1798895800721 move 1 draw b5ad61c7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 313, '+313 1798895800734 move 1 discard 6Q 740bf1e7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 314, '+314 1798895800754 tick 64a109b5
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 315, '+315 1798895800758 move 0 draw dc9e87dc
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 316, '+316 1798895800764 move 0 discard 6P 0160993b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 317, '+317 1798895800784 tick c958eb3c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 318, '+318 1798895800797 move 1 draw 8cb7206f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 319, '+319 1798895800809 move 1 discard 10Q 05fa9ad5
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 320, '+320 1798895800831 tick bd50cad8
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 321, '+321 1798895800837 move 0 draw 55a0c72c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 322, '+322 1798895800840 move 0 discard 10Q 9d4b477c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 323, '+323 1798895800860 tick 9d4bcd4e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 324, '+324 1798895800865 move 1 draw 54d252c0
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 325, '+325 1798895800875 move 1 discard 9Q a5ee5065
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 326, '+326 1798895800895 tick 6e5aadd2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 327, '+327 1798895800908 move 0 draw f46341e1
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 328, '+328 1798895800910 move 0 discard 2Y e56acf4e
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 329, '+329 1798895800931 tick 2e84653c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 330, '+330 1798895800941 move 1 draw f04930f9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 331, '+331 1798895800950 move 1 discard 1P 941379d9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 332, '+332 1798895800972 tick 40953b0f
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 333, '+333 1798895800976 move 0 draw e82407c0
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 334, '+334 1798895800981 move 0 discard 5Y aff95fac
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 335, '+335 1798895801005 tick ce2f5e70
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 336, '+336 1798895801010 move 1 draw 198f5603
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 337, '+337 1798895801016 move 1 discard 10T c5adb195
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 338, '+338 1798895801036 tick 350c3734
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 339, '+339 1798895801042 move 0 draw 3eb1b373
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 340, '+340 1798895801046 move 0 discard 5P 6de1b355
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 341, '+341 1798895801066 tick 66b4ed16
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 342, '+342 1798895801070 move 1 draw f7bd9614
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 343, '+343 1798895801080 move 1 discard 11Q 15c1680c
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 344, '+344 1798895801100 tick aec297c3
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 345, '+345 1798895801106 move 0 draw 85924c66
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 346, '+346 1798895801112 move 0 discard 2T 9d2548ed
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 347, '+347 1798895801132 tick 1cc749da
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 348, '+348 1798895801140 move 1 draw 885f50a2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 349, '+349 1798895801144 move 1 discard 3T aec5ced9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 350, '+350 1798895801164 tick 021110a9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 351, '+351 1798895801170 move 0 draw 872a0b5b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 352, '+352 1798895801172 move 0 discard 9Y eb8efa28
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 353, '+353 1798895801192 tick a2e91fc2
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 354, '+354 1798895801197 move 1 draw 4674a8ca
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 355, '+355 1798895801201 move 1 discard 12G dd3b5c14
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 356, '+356 1798895801206 move 0 ppong 5cc35af9
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 357, '+357 1798895801508 commit; salt af42617c1c40f5a80e4ace66ca26310e51a076a8a1ccd0cf94b3a940f54989c0 8513e815
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 358, '+358 1798895801513 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D fc84c2cd
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 359, '+359 1798895801513 text 1 \uBCF5\u0020OptionalInt\u005B1\u005D 6eba5e64
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 360, '+360 1798895801516 deal-from-texts e0f684c7
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 361, '+361 1798895801530 move 0 draw 8da6b9a5
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 362, '+362 1798895801542 move 0 discard 2Q e1020d1b
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 363, '+363 1798895801563 tick 79df1407
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 364, '+364 1798895801568 move 1 draw 93fe6d9d
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 365, '+365 1798895801573 move 1 discard 2Y dac80866
');
INSERT INTO public.inputs VALUES ('56e516bdef3b17af', 366, '+366 1798895801595 tick b9f74fe8
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 2, '+2 1798895801975 commit; salt 7f23d28d87576e26ad20672c3ddd25ab05f59e16d30c58c49229c5c9127d28ca 9ea15fb8
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 3, '+3 1798895801982 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 9a315a88
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 4, '+4 1798895801986 deal-from-texts 02dcf9b3
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 5, '+5 1798895802006 tick ed3306b6
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 6, '+6 1798895802010 move 0 play 11S 0bff665f
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 7, '+7 1798895802030 tick; for 1 joker J1 d7f61d25
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 8, '+8 1798895802113 tick; for 1 joker J2 bf192548
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 9, '+9 1798895802134 tick; for 1 play 1T f418bd4c
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 10, '+10 1798895802155 move 0 play 11Q b06844ff
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 11, '+11 1798895802168 move 0 take 3G b877c1a0
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 12, '+12 1798895802188 tick; for 1 play 7P a819fdd1
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 13, '+13 1798895802200 move 0 play 5P 246bee9b
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 14, '+14 1798895802220 tick; for 1 play 10P 6dedc85d
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 15, '+15 1798895802238 move 0 play 12Y 76dbe734
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 16, '+16 1798895802258 tick; for 1 shake 8P c467a323
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 17, '+17 1798895802269 move 0 play 4T 9a972371
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 18, '+18 1798895802289 tick; for 1 play 8Y 28893bc3
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 19, '+19 1798895802302 move 0 play 9T a53b4a27
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 20, '+20 1798895802326 tick; for 1 play 5Y 1c996daa
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 21, '+21 1798895802335 move 0 play 2Y 4891a4e4
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 22, '+22 1798895802355 tick; for 1 play 6P 69b7905e
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 23, '+23 1798895802376 tick; for 1 go f0c6da0b
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 24, '+24 1798895802385 move 0 play 7Y 7ef0d3ee
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 25, '+25 1798895802405 tick; for 1 play 10T ee063e3c
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 26, '+26 1798895802425 tick; for 1 go b096c792
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 27, '+27 1798895802444 move 0 play 6T 715de550
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 28, '+28 1798895802464 tick; for 1 play 2T d7734ca0
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 29, '+29 1798895802485 tick; for 1 go db5b410e
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 30, '+30 1798895802499 move 0 play 7T e9544189
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 31, '+31 1798895802519 tick; for 1 play 8G e05e039b
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 32, '+32 1798895802539 tick; for 1 stop 14099971
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 33, '+33 1798895802843 commit; salt 88740ec69ed19562e919500a5cc5b82b0d249f405e9cfab56657a0f33ee958bf 50d119b1
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 34, '+34 1798895802850 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 76526308
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 35, '+35 1798895802852 deal-from-texts bb1fd491
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 36, '+36 1798895802872 tick 3494e4e1
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 37, '+37 1798895802894 tick; for 1 play 7T 347596f1
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 38, '+38 1798895802903 move 0 joker J1 b7f6dda2
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 39, '+39 1798895802917 move 0 play 1Q 1P 8f9f1530
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 40, '+40 1798895802941 tick; for 1 play 3G d0bfbe22
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 41, '+41 1798895802953 move 0 play 4Y 4P 626a5860
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 42, '+42 1798895802973 tick; for 1 play 9T 8ec1b8b9
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 43, '+43 1798895802992 move 0 play 6P 8a55f5ca
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 44, '+44 1798895803016 tick; for 1 play 2P 0efad069
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 45, '+45 1798895803030 move 0 play 11S 5f8db826
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 46, '+46 1798895803054 tick; for 1 play 10T a0b5683b
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 1, 'hwatu journal 2
game matgo 0de204eb
players 2 4523b131
decks 1 2f54cc35
rule pibak-limit 6 e397e7cf
opening 20 c081efaa
time-to-answer 120000 6c7753eb
time-to-claim 2000 306f4fb5
stand-in-delay 20 fcc29177
grace 5000 af71d199
claims first a85fb472
stake 100 2d6cb8f3
winner-cap on ffa5f767
first-leader 0 3c8b8313
begin a8d774f2
+1 1798895801607 bot 1 e21dd795
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 47, '+47 1798895803064 move 0 play 8Y e8ade2f3
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 48, '+48 1798895803086 tick; for 1 play 12Y 13d5b2d0
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 49, '+49 1798895803096 move 0 play 12T bb271502
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 50, '+50 1798895803116 tick; for 1 play 5P b5e03d7c
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 51, '+51 1798895803125 move 0 play 5Q 46d8a97c
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 52, '+52 1798895803145 tick; for 1 play 3Q 709baa61
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 53, '+53 1798895803155 move 0 play 6T 9677862c
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 54, '+54 1798895803164 move 0 stop 096acc59
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 55, '+55 1798895803465 commit; salt 414dd2d3b5ee3c18887adf6162a654072be7af0045b7013e1c75c346172079a6 73cc842e
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 56, '+56 1798895803478 text 0 \uBCF5\u0020OptionalInt\u005B0\u005D 41fc1bf1
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 57, '+57 1798895803482 deal-from-texts e53d485e
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 58, '+58 1798895803502 tick c6395dd3
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 59, '+59 1798895803506 move 0 play 9Y 9P 3129b7b6
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 60, '+60 1798895803526 tick; for 1 play 1G ad740c8d
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 61, '+61 1798895803530 move 0 play 12Y 72cd75ea
');
INSERT INTO public.inputs VALUES ('f9759192cc60e9c0', 62, '+62 1798895803550 tick; for 1 play 2Q 428cc978
');


--
-- Data for Name: leases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.leases VALUES ('fad7dcc71ff9941c', 'ws://127.0.0.1:36893', 571);


--
-- Data for Name: ledger; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ledger VALUES ('36ccab3736f709ca', 1, 0, '9495fbba20ff04cd', 1798895792765, 86, 4);
INSERT INTO public.ledger VALUES ('36ccab3736f709ca', 1, 1, '402cf37c4639fafc', 1798895792765, -90, 0);
INSERT INTO public.ledger VALUES ('36ccab3736f709ca', 2, 0, '9495fbba20ff04cd', 1798895793372, 171, 9);
INSERT INTO public.ledger VALUES ('36ccab3736f709ca', 2, 1, '402cf37c4639fafc', 1798895793372, -180, 0);
INSERT INTO public.ledger VALUES ('16dbaec7b9d4cfec', 1, 0, 'e6a8e9bd234e2a16', 1798895796221, -15, 0);
INSERT INTO public.ledger VALUES ('16dbaec7b9d4cfec', 1, 1, '8efe343f425c5094', 1798895796221, 43, 2);
INSERT INTO public.ledger VALUES ('16dbaec7b9d4cfec', 1, 2, 'd0f0c1906dd54c6e', 1798895796221, -30, 0);
INSERT INTO public.ledger VALUES ('16dbaec7b9d4cfec', 2, 0, 'e6a8e9bd234e2a16', 1798895796950, -30, 0);
INSERT INTO public.ledger VALUES ('16dbaec7b9d4cfec', 2, 1, '8efe343f425c5094', 1798895796950, 57, 3);
INSERT INTO public.ledger VALUES ('16dbaec7b9d4cfec', 2, 2, 'd0f0c1906dd54c6e', 1798895796950, -30, 0);
INSERT INTO public.ledger VALUES ('56e516bdef3b17af', 1, 0, '86e658de599c694d', 1798895798377, 0, 0);
INSERT INTO public.ledger VALUES ('56e516bdef3b17af', 1, 1, 'a665c6f82a31cd29', 1798895798377, 0, 0);
INSERT INTO public.ledger VALUES ('56e516bdef3b17af', 2, 0, '86e658de599c694d', 1798895801207, 0, 0);
INSERT INTO public.ledger VALUES ('56e516bdef3b17af', 2, 1, 'a665c6f82a31cd29', 1798895801207, 0, 0);
INSERT INTO public.ledger VALUES ('f9759192cc60e9c0', 1, 0, NULL, 1798895802542, -20000, 0);
INSERT INTO public.ledger VALUES ('f9759192cc60e9c0', 1, 1, NULL, 1798895802542, 20000, 0);
INSERT INTO public.ledger VALUES ('f9759192cc60e9c0', 2, 0, NULL, 1798895803165, 700, 0);
INSERT INTO public.ledger VALUES ('f9759192cc60e9c0', 2, 1, NULL, 1798895803165, -700, 0);


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.players VALUES ('9495fbba20ff04cd', 'Gus', '2be5914170fd2913591ca65b54fca87825738aff13883d3fca8d2444f95c66c5', 10257);
INSERT INTO public.players VALUES ('402cf37c4639fafc', 'Hal', 'a2a8a99056e972d270b87edc8cff9e1888fb4b1325647dae127d3b3708e92265', 9730);
INSERT INTO public.players VALUES ('e6a8e9bd234e2a16', '엄마', 'b8dbe26b00fd05f79eb98356d4ec16cdc9e68c00ce1ebe7e1937d909482ddb9f', 5000);
INSERT INTO public.players VALUES ('8efe343f425c5094', 'Bob', '432e862813c7fae05501cbcff56f13d58d96d076e9481dea96c57e0b9e2d5d8b', 5000);
INSERT INTO public.players VALUES ('d0f0c1906dd54c6e', 'Cho', 'eeba9b4bdd3200537c06b2279af44777725741f22c3ce8506217ee31bd071b61', 5000);
INSERT INTO public.players VALUES ('86e658de599c694d', 'Eve', '94d7fac2cb19d7e357c323a8e414375d9c4147bd091be13d1b599d7555e501df', 10000);
INSERT INTO public.players VALUES ('a665c6f82a31cd29', 'Fay', '0d7a48714c0c3b5f42fbf0bcee91b215436ebe8abf52134a1a51cece08ebd643', 10000);
INSERT INTO public.players VALUES ('8921ededbbf19e9d', 'Dan', 'c55c26443125b27b0a1e21b71f907bb3c4a2dd9b110d2bbc74b8a4fe55a02365', 8000);


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rounds VALUES ('36ccab3736f709ca', 1, 'hwatu 3
sealed
game matgo
tag name-0 Gus
tag name-1 Hal
stake 10
winner-cap on
commission 500
purses 3000 3000
secret f8964078abacb5646746cb9b8e23d4bb95cfe60526a0d14752f6388a37c65d5c
text 0 \uBCF5\u0020OptionalInt\u005B0\u005D
text 1 \uBCF5\u0020OptionalInt\u005B1\u005D
leader 0
nagari 0
hand 0 1P 2Q 3P 4T 4P 6Q 7Y 8Q 12T 12S
hand 1 2Y 3G 4Q 7T 7P 9Y 9P 9Q 10T 10Q
floor 1T 2P 3T 6Y 6T 11Q J1 J2
stock 9T 7Q 5T 8Y 8P 11G 5P 8G 11P 1Q 12Y 3Q 2T 5Y 1G 6P 11S 12G 10Y 5Q 10P 4Y
0 play 2Q
1 bomb 9
0 play 1P
1 play 3G
0 play 6Q 6T
1 play 7P
0 play 8Q
1 flip
0 play 7Y
1 play 7T
0 play 12S
1 play 2Y
0 play 3P
1 flip
0 play 4T
0 stop
result stop 9 -9
coins 86 -90
end
checksum e1740567a6d0420038b76d860fa7bae2a01d2fc5f60bad7e480ded86a25f86cf
');
INSERT INTO public.rounds VALUES ('36ccab3736f709ca', 2, 'hwatu 3
sealed
game matgo
tag name-0 Gus
tag name-1 Hal
stake 10
winner-cap on
commission 500
purses 3086 2910
secret 6480afaf1943ad190b6ad9c9f18fc644fa7138ef9b69d9210531fc80b7805931
text 0 \uBCF5\u0020OptionalInt\u005B0\u005D
text 1 \uBCF5\u0020OptionalInt\u005B1\u005D
step 17
leader 0
nagari 0
hand 0 3T 3Q 6P 7T 7Q 8G 11P 11Q 12T 12S
hand 1 1Q 2Q 4Y 5P 7Y 7P 9T 10T 12G 12Y
floor 1P 2Y 3G 5Y 6T 8Q 9P 10Q
stock 1T 3P J1 8P 2T J2 2P 11S 6Y 10Y 8Y 9Y 4Q 11G 1G 6Q 10P 4T 9Q 5Q 4P 5T
0 play 3Q
1 play 9T
0 play 8G
1 play 10T
0 play 3T
1 play 2Q
0 play 11P
1 play 5P
0 play 7T
1 play 7P
0 play 12T
1 play 12G
0 play 11Q
0 stop
result stop 18 -18
coins 171 -180
end
checksum e69647b44b924cddc8256a28a5833279ade13ec477eafba0f1319134a0d25778
');
INSERT INTO public.rounds VALUES ('16dbaec7b9d4cfec', 1, 'hwatu 3
sealed
game gostop
tag name-0 엄마
tag name-1 Bob
tag name-2 Cho
stake 5
winner-cap on
commission 500
purses 5000 5000 5000
secret 072359fe308025f5da1a116dbea8a4092cbd5f91e8fde00c5e93689e4434634f
text 0 \uBCF5\u0020OptionalInt\u005B0\u005D
text 1 \uBCF5\u0020OptionalInt\u005B1\u005D
text 2 \uBCF5\u0020OptionalInt\u005B2\u005D
leader 0
nagari 0
hand 0 1G 1Q 3G 4Q 5T 6Q 9Q
hand 1 3Q 9T 10Q 11P 12Y J1 J2
hand 2 3T 5Y 5P 5Q 7T 7P 8G
floor 1P 4Y 8P 9Y 11Q 12S
stock 4T 10P 1T 7Y 2Q 11G 2T 4P 3P 6P 8Y 12T 8Q 10T 6Y 9P 12G 10Y 2P 11S 2Y 7Q 6T
0 play 9Q
1 joker J1
1 joker J2
1 play 12Y
2 play 8G
0 play 1G
1 play 1T
2 play 7P
0 play 4Q
1 play 3Q
2 shake 5Y
0 play 6Q
1 play 9T
2 play 5P
0 play 1Q
1 play 10P
1 stop
result stop -3 9 -6
coins -15 43 -30
end
checksum 79c2f94d57cbd003a1deea8d92cdc29f38a1950195751d3541dc8adf4867a759
');
INSERT INTO public.rounds VALUES ('16dbaec7b9d4cfec', 2, 'hwatu 3
sealed
game gostop
tag name-0 엄마
tag name-1 Bob
tag name-2 Cho
stake 5
winner-cap on
commission 500
purses 4985 5043 4970
secret a2e4ad5cd355e9ba7978dd8f21c7eb510b99192f4e39845868d67d1fa3325912
text 0 \uBCF5\u0020OptionalInt\u005B0\u005D
text 1 \uBCF5\u0020OptionalInt\u005B1\u005D
text 2 \uBCF5\u0020OptionalInt\u005B2\u005D
step 18
leader 1
nagari 0
hand 0 2Q 3P 3Q 7T 9Y 9T 12S
hand 1 1P 1Q 2P 4P 6P 9P 11G
hand 2 2Y 3G 4Y 5P 8G 10Q 12T
floor 5T 5Q 7P 10T 11P J1
stock 12G 12Y J2 4Q 10Y 6Q 1T 11S 9Q 6T 4T 2T 11Q 3T 8P 8Y 1G 5Y 6Y 10P 8Q 7Y 7Q
1 play 11G
2 play 5P 5Q
0 play 7T
1 play 4P
2 play 2Y
0 play 2Q
1 play 6P
2 play 4Y
0 play 9Y
1 play 1P
2 play 12T
0 play 12S
1 play 2P
2 play 8G
0 play 3P
1 play 1Q
1 stop
result stop -6 12 -6
coins -30 57 -30
end
checksum 2e3ac02156a84c2a4752289ad04f95ae37dbb5634d5874fd4be866d47cab8f7e
');
INSERT INTO public.rounds VALUES ('56e516bdef3b17af', 1, 'hwatu 2
sealed
game ppong
tag name-0 Eve
tag name-1 Fay
secret e19515c1585b4facb54c664cdf47160425b83a0b7e5bed82933496bdc29740ef
text 0 \uBCF5\u0020OptionalInt\u005B0\u005D
text 1 \uBCF5\u0020OptionalInt\u005B1\u005D
leader 0
hand 0 1T 5P 6P 7Q 7Q
hand 1 4Y 4T 4P 9P 12Y
upturned 11G
stock 11S 4P 10Y 11Q 5T 12S 11G 8Q 3P 7Y 9Y 8G 2Y 3T 9Q 2P 2Q 4Q 11S 10P 7P 7T 6T 2Q 10P 10Y 4Q 4T 2T 2P 12S 7T 3Q 9Y 10Q 10Q 3G 1P 5Y 8Y 1Q 2Y 11P 4Y 5Q 9T 1P 1G 12G 10T 1Q 6P 6Q 5P 6Q 11Q 7P 6T 8P 8P 5T 12Y 9T 3T 8Q 6Y 12T 7Y 3P 12T 5Y 1T 3Q 9P 9Q 6Y 11P 12G 10T 2T 8G 8Y 3G 5Q 1G
0 draw
0 discard 1T
1 draw
1 discard 4Y
0 draw
0 discard 5P
1 draw
1 discard 4T
0 draw
0 discard 5T
1 draw
1 discard 4P
0 draw
0 discard 6P
1 draw
1 discard 4P
0 draw
0 discard 3P
1 draw
1 discard 7Y
0 ppong
0 discard 10Y
1 draw
1 discard 8Q
0 draw
0 discard 8G
1 draw
1 discard 2Y
0 draw
0 discard 3T
1 draw
1 discard 9Y
0 draw
0 discard 2P
1 draw
1 discard 2Q
0 draw
0 discard 4Q
1 draw
1 discard 9P
0 draw
0 discard 10P
1 draw
1 discard 7P
0 draw
0 discard 7T
1 draw
1 discard 6T
0 draw
0 discard 2Q
1 draw
1 discard 9Q
0 draw
0 discard 10Y
1 draw
1 discard 4Q
0 draw
0 discard 4T
1 draw
1 discard 2T
0 draw
0 discard 2P
1 draw
1 discard 10P
0 draw
0 discard 7T
1 draw
1 discard 3Q
0 draw
0 discard 9Y
1 draw
1 discard 10Q
0 draw
0 discard 10Q
1 draw
1 discard 3G
0 draw
0 discard 1P
1 draw
1 discard 5Y
0 draw
0 discard 8Y
1 draw
1 discard 1Q
0 draw
0 discard 2Y
1 draw
1 discard 11S
0 ppong
result ppong 0 22
checksum 3e9346048e4624713bcbe53357cafe83b7f4612d704966a6a0338132cbf2a133
');
INSERT INTO public.rounds VALUES ('56e516bdef3b17af', 2, 'hwatu 2
sealed
game ppong
tag name-0 Eve
tag name-1 Fay
secret 2e49cc0fb871652846e1e99285495b8f139d4bf3c6df6ac877065750460e68be
text 0 \uBCF5\u0020OptionalInt\u005B0\u005D
text 1 \uBCF5\u0020OptionalInt\u005B1\u005D
step 90
leader 0
hand 0 3G 8Q 9Y 11S 12Y
hand 1 4P 7T 7P 11G 12Y
upturned 8Y
stock 12T 1G 8Q 6Y 11S 2P 2P 8P 9P 5Q 2Q 3P 4P 2T 6Q 8G 5T 2Y 5Q 4Q 10P 6T 7Y 11P 12T 6Y 7Q 2Q 7Y 11G 3Q 9Q 3Q 8G 12G 10Y 4T 7Q 6T 1T 1G 1Q 10P 11Q 7T 9P 6P 12S 8Y 4T 1P 3G 3T 11P 11Q 9T 6Q 6P 10Q 10Q 9Q 2Y 1P 5Y 10T 5P 12S 2T 3T 9Y 12G 1Q 9T 4Y 1T 5Y 4Y 3P 4Q 5P 10Y 8P 7P 10T 5T
0 draw
0 discard 3G
1 draw
1 discard 1G
0 draw
0 discard 8Q
1 draw
1 discard 4P
0 draw
0 discard 8Q
1 draw
1 discard 2P
0 draw
0 discard 2P
1 draw
1 discard 6Y
0 draw
0 discard 9Y
1 draw
1 discard 5Q
0 draw
0 discard 2Q
1 draw
1 discard 3P
0 draw
0 discard 4P
1 draw
1 discard 2T
0 draw
0 discard 6Q
1 draw
1 discard 7T
0 draw
0 discard 5T
1 draw
1 discard 2Y
0 draw
0 discard 5Q
1 draw
1 discard 4Q
0 draw
0 discard 9P
1 draw
1 discard 6T
0 draw
0 discard 7Y
1 draw
1 discard 7P
0 draw
0 discard 10P
1 draw
1 discard 6Y
0 draw
0 discard 7Q
1 draw
1 discard 2Q
0 draw
0 discard 7Y
1 draw
1 discard 8G
0 draw
0 discard 3Q
1 draw
1 discard 8P
0 draw
0 discard 3Q
1 draw
1 discard 8G
0 draw
0 discard 11S
1 ppong
1 discard 9Q
0 draw
0 discard 10Y
1 draw
1 discard 4T
0 draw
0 discard 7Q
1 draw
1 discard 6T
0 draw
0 discard 1T
1 draw
1 discard 1G
0 draw
0 discard 1Q
1 draw
1 discard 10P
0 draw
0 discard 11S
1 draw
1 discard 7T
0 draw
0 discard 9P
1 draw
1 discard 6P
0 draw
0 discard 11Q
1 draw
1 discard 8Y
0 draw
0 discard 4T
1 draw
1 discard 1P
0 draw
0 discard 3G
1 draw
1 discard 3T
0 draw
0 discard 11P
1 draw
1 discard 11P
0 draw
0 discard 9T
1 draw
1 discard 6Q
0 draw
0 discard 6P
1 draw
1 discard 10Q
0 draw
0 discard 10Q
1 draw
1 discard 9Q
0 draw
0 discard 2Y
1 draw
1 discard 1P
0 draw
0 discard 5Y
1 draw
1 discard 10T
0 draw
0 discard 5P
1 draw
1 discard 11Q
0 draw
0 discard 2T
1 draw
1 discard 3T
0 draw
0 discard 9Y
1 draw
1 discard 12G
0 ppong
result ppong 0 24
checksum 51748e17057083030bcd5ca3be7a47efed573ea63f78fce2dbf42a10d7e7eb11
');
INSERT INTO public.rounds VALUES ('f9759192cc60e9c0', 1, 'hwatu 3
sealed
game matgo
stake 100
winner-cap on
secret 7f23d28d87576e26ad20672c3ddd25ab05f59e16d30c58c49229c5c9127d28ca
text 0 \uBCF5\u0020OptionalInt\u005B0\u005D
rule pibak-limit 6
leader 0
nagari 0
hand 0 2Y 4T 5P 6T 7Y 7T 9T 11S 11Q 12Y
hand 1 1T 2T 5Y 6P 7P 8Y 10T 10P J1 J2
floor 1P 3G 3P 4P 5Q 7Q 11G 12T
stock 11P 8G 8P 10Y 3T 1Q 5T 4Y 4Q 9P 12S 3Q 10Q 12G 6Y 2Q 6Q 1G 9Y 9Q 2P 8Q
0 play 11S
1 joker J1
1 joker J2
1 play 1T
0 play 11Q
0 take 3G
1 play 7P
0 play 5P
1 play 10P
0 play 12Y
1 shake 8P
0 play 4T
1 play 8Y
0 play 9T
1 play 5Y
0 play 2Y
1 play 6P
1 go
0 play 7Y
1 play 10T
1 go
0 play 6T
1 play 2T
1 go
0 play 7T
1 play 8G
1 stop
result stop -200 200
coins -20000 20000
end
checksum e40c7a8674e6da31565641b7535011861f4cee16cf97ba7f75812f4d7111ca25
');
INSERT INTO public.rounds VALUES ('f9759192cc60e9c0', 2, 'hwatu 3
sealed
game matgo
stake 100
winner-cap on
secret 88740ec69ed19562e919500a5cc5b82b0d249f405e9cfab56657a0f33ee958bf
text 0 \uBCF5\u0020OptionalInt\u005B0\u005D
step 28
rule pibak-limit 6
leader 1
nagari 0
hand 0 1Q 2Q 4Y 5Q 6T 6P 8Y 9Q 12T J1
hand 1 2Y 2P 3G 3Q 5P 7T 9Y 9T 10T 12Y
floor 1T 1P 4T 4P 6Y 7Q 8Q 10Y
stock J2 8G 11S 3T 10Q 8P 9P 7P 11G 2T 1G 7Y 11P 11Q 3P 6Q 4Q 5Y 12S 10P 12G 5T
1 play 7T
0 joker J1
0 play 1Q 1P
1 play 3G
0 play 4Y 4P
1 play 9T
0 play 6P
1 play 2P
0 play 11S
1 play 10T
0 play 8Y
1 play 12Y
0 play 12T
1 play 5P
0 play 5Q
1 play 3Q
0 play 6T
0 stop
result stop 7 -7
coins 700 -700
end
checksum 2b1e13a8560701cea0aed29f96d9b451cada0d473bf3e9a2af0e6170682d6b44
');


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seats VALUES ('16dbaec7b9d4cfec', 'b8dbe26b00fd05f79eb98356d4ec16cdc9e68c00ce1ebe7e1937d909482ddb9f', 'e6a8e9bd234e2a16', 5, 4955);
INSERT INTO public.seats VALUES ('16dbaec7b9d4cfec', '432e862813c7fae05501cbcff56f13d58d96d076e9481dea96c57e0b9e2d5d8b', '8efe343f425c5094', 6, 5100);
INSERT INTO public.seats VALUES ('16dbaec7b9d4cfec', 'eeba9b4bdd3200537c06b2279af44777725741f22c3ce8506217ee31bd071b61', 'd0f0c1906dd54c6e', 7, 4940);
INSERT INTO public.seats VALUES ('56e516bdef3b17af', '94d7fac2cb19d7e357c323a8e414375d9c4147bd091be13d1b599d7555e501df', '86e658de599c694d', 5, 0);
INSERT INTO public.seats VALUES ('56e516bdef3b17af', '0d7a48714c0c3b5f42fbf0bcee91b215436ebe8abf52134a1a51cece08ebd643', 'a665c6f82a31cd29', 6, 0);
INSERT INTO public.seats VALUES ('f9759192cc60e9c0', 'e4dccd000b5eca977e241d524e1f532ae371cbce149fe1e6dd43ee155d20a165', NULL, 1, 0);
INSERT INTO public.seats VALUES ('16dbaec7b9d4cfec', 'c55c26443125b27b0a1e21b71f907bb3c4a2dd9b110d2bbc74b8a4fe55a02365', '8921ededbbf19e9d', 0, 2000);


--
-- Name: flyway_schema_history flyway_schema_history_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


--
-- Name: game_tables game_tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_tables
    ADD CONSTRAINT game_tables_pkey PRIMARY KEY (id);


--
-- Name: inputs inputs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inputs
    ADD CONSTRAINT inputs_pkey PRIMARY KEY (table_id, number);


--
-- Name: leases leases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (id);


--
-- Name: ledger ledger_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (table_id, round, seat);


--
-- Name: players players_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key UNIQUE (name);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: players players_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);


--
-- Name: rounds rounds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (table_id, round);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (table_id, token_hash);


--
-- Name: seats seats_player_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_key UNIQUE (player);


--
-- Name: flyway_schema_history_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


--
-- Name: game_tables_by_lease; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_tables_by_lease ON public.game_tables USING btree (lease) WHERE is_open;


--
-- Name: game_tables_of_the_lobby; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_tables_of_the_lobby ON public.game_tables USING btree (opened_by) WHERE is_open;


--
-- Name: ledger_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ledger_by_player ON public.ledger USING btree (player, ended);


--
-- Name: game_tables game_tables_lease_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_tables
    ADD CONSTRAINT game_tables_lease_fkey FOREIGN KEY (lease) REFERENCES public.leases(id) ON DELETE SET NULL;


--
-- Name: game_tables game_tables_opened_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_tables
    ADD CONSTRAINT game_tables_opened_by_fkey FOREIGN KEY (opened_by) REFERENCES public.players(id);


--
-- Name: ledger ledger_player_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);


--
-- Name: ledger ledger_table_id_round_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_table_id_round_fkey FOREIGN KEY (table_id, round) REFERENCES public.rounds(table_id, round);


--
-- Name: rounds rounds_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.game_tables(id);


--
-- Name: seats seats_player_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_fkey FOREIGN KEY (player) REFERENCES public.players(id);


--
-- Name: seats seats_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.game_tables(id);


--
-- PostgreSQL database dump complete
--


