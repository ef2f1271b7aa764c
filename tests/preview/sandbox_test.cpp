#include "sandbox/sandbox.h"

#include <fmt/format.h>

#include "base/text.h"
#include "support/fixtures.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A sandbox on one of the sample's arenas. Agents go by their spawners' ids.
struct SampleWorld : Sandbox {
    explicit SampleWorld(const std::string& arena) : Sandbox(sampleFight().pack, arena) {}

    Resident& agent(const char* id) { return *world().residentOf(std::string_view(id)); }
    const Combatant& body(const char* id) { return *situation().find(agent(id).unit); }
    std::string stateOf(const char* id) { return agent(id).states.back().id; }
    double apart(const char* one, const char* other) {
        return flat::distance(body(one).position, body(other).position);
    }
    bool isMoving(const char* id) { return !battle().realTime().isStill(agent(id).unit - 1); }

    /// False if it does not come to hold within so many seconds.
    bool runUntil(const std::function<bool()>& holds, int seconds = 30) {
        for (int tick = 0; tick < seconds * kTicksPerSecond && !holds(); ++tick) run(1);
        return holds();
    }
    bool runUntilIn(const char* id, const std::string& state, int seconds = 30) {
        return runUntil([&] { return stateOf(id) == state; }, seconds);
    }
    void runFor(Tick seconds) { run(seconds * kTicksPerSecond); }

    std::string story() const {
        std::string text;
        for (const Happening& one : history())
            text += clockText(one.tick) + " " + one.name + " " + one.text + "\n";
        return text;
    }
    /// The first of some lines that its story lacks, in that order, with the story; else empty.
    std::string lackIn(const std::vector<std::string>& lines) const {
        const std::string text = story();
        std::size_t at = 0;
        for (const std::string& line : lines) {
            at = text.find(line, at);
            if (at == std::string::npos)
                return fmt::format("No {} in its place in:\n{}", line, text);
        }
        return {};
    }
};

}  // namespace

#define FOE_TELLS(world, ...) \
    QVERIFY2((world).lackIn({__VA_ARGS__}).empty(), (world).lackIn({__VA_ARGS__}).c_str())

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void aGuardHearsInvestigatesSeesAlertsFightsAndGoesHomePastItsLeash() {
        SampleWorld post("watch_post");
        QVERIFY(post.runUntil([&] { return post.body("patroller").position.z > 8; }));
        QCOMPARE(post.stateOf("patroller"), std::string("patrol"));
        post.makeNoise({27.5, 0, 9.5}, 8);
        post.putPlayer({16.5, 0, 10.5});
        QVERIFY2(post.runUntil([&] { return post.agent("gatekeeper").alert >= Alert::Searching; }),
                 post.story().c_str());
        const auto hasStruck = [&] { return post.instant().tolls.contains(post.player()); };
        QVERIFY2(post.runUntil(hasStruck), post.story().c_str());
        post.walkTo({1.5, 0, 10.5});
        QVERIFY2(post.runUntilIn("patroller", "return"), post.story().c_str());
        FOE_COMPARE_NEAR(
            flat::distance(post.body("patroller").position, post.agent("patroller").home), 20, 0.2);
        QVERIFY(post.runUntilIn("patroller", "idle"));
        QVERIFY(flat::distance(post.body("patroller").position, {32.5, 0, 5.5}) <= 0.5);
        QVERIFY(post.runUntilIn("patroller", "patrol") &&
                post.agent("patroller").alert == Alert::Calm);
        FOE_TELLS(post, "Patroller hears a noise",
                  "Patroller enters Investigate > Walk over, because it hears a noise",
                  "Patroller spots Player", "Patroller enters Fight, because it has a target",
                  "Patroller raises the alarm", "Gatekeeper is searching, on account of Patroller",
                  "Gatekeeper enters Investigate > Hurry over",
                  "Patroller enters Return, because it is past its leash",
                  "Patroller enters Duty > Idle");
    }

    // The gatekeeper stands at 39.5, 9.5 and faces east. The wall is column 37.
    void behindAWallOrOutsideTheConeThePlayerStaysUnseen() {
        SampleWorld post("watch_post");
        post.setSpawned(post.agent("gatekeeper").unit, false);
        post.putPlayer({38.5, 0, 6.5});
        post.runFor(40);
        QCOMPARE(post.agent("patroller").awareness(), 0);
        post.setSpawned(post.agent("patroller").unit, false);
        post.setSpawned(post.agent("gatekeeper").unit, true);
        post.putPlayer({40.5, 0, 5.5});
        post.runFor(20);
        QCOMPARE(post.agent("gatekeeper").awareness(), 0);
        post.putPlayer({43.5, 0, 5.5});
        QVERIFY(post.runUntilIn("gatekeeper", "fight", 2));
    }

    void aCompanionFollowsAndStopsAtFiveMetres() {
        SampleWorld yard("kennels");
        yard.runFor(2);
        QVERIFY(yard.body("hound").position == Vec3(3.5, 0, 5.5));
        for (const Vec3 place : {Vec3{20.5, 0, 14.5}, Vec3{2.5, 0, 14.5}}) {
            yard.walkTo(place);
            yard.runFor(15);
            QVERIFY(flat::distance(yard.body("player").position, place) < 0.2 &&
                    !yard.isMoving("hound"));
            FOE_COMPARE_NEAR(yard.apart("hound", "player"), 4.95, 0.05);
        }
    }

    void aCompanionGoesToAMarkerAndDestroysATargetAndIdlesAfterEach() {
        SampleWorld yard("kennels");
        const UnitId hound = yard.agent("hound").unit;
        QCOMPARE(yard.order({.kind = OrderKind::Move, .to = hound, .marker = {18.5, 0, 2.5}}),
                 OrderOutcome::Accepted);
        QVERIFY(yard.runUntilIn("hound", "idle") &&
                flat::distance(yard.body("hound").position, {18.5, 0, 2.5}) <= 0.5);
        QCOMPARE(
            yard.order(
                {.kind = OrderKind::Attack, .to = hound, .target = yard.agent("straw_man").unit}),
            OrderOutcome::Accepted);
        QVERIFY2(yard.runUntilIn("hound", "idle"), yard.story().c_str());
        QVERIFY(yard.body("straw_man").fallen());
        const Vec3 place = yard.body("hound").position;
        yard.runFor(5);
        QVERIFY(yard.body("hound").position == place);
    }

    void cancelStopsACompanionInThatTick() {
        for (Tick after = 10; after < 420; after += 23) {
            for (const OrderKind kind : {OrderKind::Move, OrderKind::Attack}) {
                SampleWorld yard("kennels");
                const UnitId hound = yard.agent("hound").unit;
                yard.order({.kind = kind,
                            .to = hound,
                            .target = yard.agent("straw_man").unit,
                            .marker = {29.5, 0, 15.5}});
                yard.run(after);
                QCOMPARE(yard.order({.kind = OrderKind::Cancel, .to = hound}),
                         OrderOutcome::Accepted);
                QVERIFY(yard.stateOf("hound") == "idle" && !yard.isMoving("hound") &&
                        !yard.body("hound").charge);
                const Vec3 place = yard.body("hound").position;
                const int bites = yard.body("hound").abilities[0].timesUsed;
                yard.runFor(2);
                QVERIFY(yard.body("hound").position == place &&
                        yard.body("hound").abilities[0].timesUsed == bites);
            }
        }
    }

    void anEchoAnothersOrderAndABadTargetDoNothing() {
        SampleWorld yard("kennels");
        const UnitId hound = yard.agent("hound").unit;
        const UnitId other = yard.add("hound", {3.5, 0, 9.5});
        const UnitId strawMan = yard.agent("straw_man").unit;
        yard.order({.kind = OrderKind::Move, .to = hound, .marker = {6.5, 0, 2.5}, .loudness = 20});
        QVERIFY(yard.runUntilIn("hound", "idle"));
        QCOMPARE(yard.world().residentOf(other)->states.back().id, std::string("follow"));
        const Tick idleSince = yard.agent("hound").states.back().enteredAt;
        yard.runFor(1);
        QCOMPARE(*yard.echo(), OrderOutcome::Echo);
        QCOMPARE(yard.order(
                     {.kind = OrderKind::Attack, .to = other, .target = strawMan, .loudness = 20}),
                 OrderOutcome::Accepted);
        QCOMPARE(yard.world().order({.kind = OrderKind::Follow, .from = strawMan, .to = hound}),
                 OrderOutcome::NotLeader);
        QCOMPARE(yard.order({.kind = OrderKind::Follow, .to = hound, .loudness = 2}),
                 OrderOutcome::Unheard);
        QVERIFY(yard.runUntil([&] { return yard.body("straw_man").fallen(); }));
        for (const UnitId target : {kNobody, yard.player(), hound, strawMan, UnitId{99}})
            QCOMPARE(yard.order({.kind = OrderKind::Attack, .to = hound, .target = target}),
                     OrderOutcome::BadTarget);
        for (const Vec3 marker : {Vec3{14.5, 0, 6.5}, Vec3{-3, 0, 2}})
            QCOMPARE(yard.order({.kind = OrderKind::Move, .to = hound, .marker = marker}),
                     OrderOutcome::BadTarget);
        yard.runFor(1);
        QCOMPARE(yard.agent("hound").states.back().enteredAt, idleSince);
    }

    void aWorkerFleesAThreatAndResumesAtTheSameStep() {
        for (const std::string step : {"gather", "carry", "store"}) {
            SampleWorld yard("woodyard");
            QVERIFY(yard.runUntilIn("woodcutter", step));
            yard.runFor(2);
            const Vec3 before = yard.body("woodcutter").position;
            yard.putPlayer(before + Vec3{-2, 0, 1});
            QVERIFY2(yard.runUntilIn("woodcutter", "flee", 3), yard.story().c_str());
            QVERIFY(yard.runUntilIn("woodcutter", "hide") &&
                    yard.apart("woodcutter", "player") > 8);
            yard.putPlayer({2.5, 0, 4.5});
            QVERIFY(yard.runUntil([&] { return yard.stateOf("woodcutter") != "hide"; }));
            QCOMPARE(yard.stateOf("woodcutter"), step);
            QVERIFY(yard.runUntilIn("woodcutter",
                                    step == "gather"  ? "carry"
                                    : step == "carry" ? "store"
                                                      : "gather",
                                    40));
            FOE_TELLS(yard, "Woodcutter enters Flee, because its analyzer interrupts");
        }
    }

    void aStuckAgentChangesStrategyAndAnotherClimbsAndJumps() {
        SampleWorld course("obstacle_course");
        QVERIFY2(course.runUntil([&] { return course.body("scout").position.x > 10; }),
                 course.story().c_str());
        QCOMPARE(course.body("scout").position.y, 2);
        QVERIFY2(course.runUntilIn("scout", "rest"), course.story().c_str());
        QVERIFY(flat::distance(course.body("scout").position, {26.5, 0, 12.5}) <= 0.5);
        QVERIFY2(course.runUntilIn("porter", "rest"), course.story().c_str());
        QVERIFY(flat::distance(course.body("porter").position, {25.5, 0, 3.5}) <= 0.5);
        FOE_TELLS(course, "Porter makes no headway, and looks for a path",
                  "Porter enters Round trip > Rest");
        FOE_TELLS(course, "Scout takes a ladder", "Scout jumps", "Scout enters Round trip > Rest");
    }

    void anAgentThatIsDespawnedSavedLoadedAndRespawnedIsAsItLeft() {
        for (const Tick seconds : {3, 6, 9, 12, 15}) {
            SampleWorld post("watch_post");
            post.runFor(2);
            post.makeNoise({27.5, 0, 9.5}, 12);
            post.putPlayer({16.5, 0, 10.5});
            post.world().hurt(post.agent("patroller").unit, kNobody, 17);
            post.runFor(seconds);
            const Resident left = post.agent("patroller");
            Combatant body = post.body("patroller");
            post.setSpawned(left.unit, false);
            post.runFor(4);
            post.saveAndLoad();
            post.runFor(4);
            QCOMPARE(post.agent("patroller").presence, Presence::Despawned);
            post.setSpawned(left.unit, true);
            const Resident& back = post.agent("patroller");
            body.charge.reset();
            QVERIFY(post.body("patroller") == body);
            QVERIFY(back.states.size() == left.states.size() &&
                    back.states.back().id == left.states.back().id &&
                    back.states.back().enteredAt == left.states.back().enteredAt);
            QVERIFY(back.alert == left.alert && back.target == left.target &&
                    back.spot == left.spot && back.awareness() == left.awareness() &&
                    back.clock == left.clock && back.routePoint == left.routePoint);
        }
    }

    void aLoadedWorldGoesOnAsTheSavedOneDoes() {
        SampleWorld straight("woodyard");
        SampleWorld reloaded("woodyard");
        for (int second = 0; second < 40; ++second) {
            straight.runFor(1);
            reloaded.runFor(1);
            if (second % 9 == 2) reloaded.saveAndLoad();
            QVERIFY(flat::distance(straight.body("woodcutter").position,
                                   reloaded.body("woodcutter").position) < 1);
        }
        QCOMPARE(reloaded.history().size(), straight.history().size());
    }

    void anEditReachesAgentsWithoutARestart() {
        const ScratchProject scratch;
        Project project(scratch.path());
        Sandbox post(project.pack(), "watch_post");
        post.run(300);
        edit(project, "archetypes/sentry", "sensing.sight_width", "360");
        edit(project, "archetypes/sentry", "sensing.sight_range", "40");
        post.putPlayer({20.5, 0, 9.5});
        QVERIFY(post.usePack(project.pack()));
        QCOMPARE(post.world().residentOf("patroller")->states.back().id, std::string("patrol"));
        post.run(120);
        QCOMPARE(post.world().residentOf("patroller")->target, post.player());
        QCOMPARE(post.log()->happenings(1, 0, 1000).size(), post.history().size());
        edit(project, "arenas/watch_post", "spawners.1.x", "30");
        QVERIFY(!post.usePack(project.pack()));
    }

    void itsLogHasEachChangeWithItsCauseAndPlaysBackAtAnyTime() {
        SampleWorld post("watch_post");
        std::map<Tick, Glimpse> seen;
        post.putPlayer({27.5, 0, 12.5});
        for (int second = 1; second <= 200; ++second) {
            post.runFor(1);
            if (second == 100) post.putPlayer({1.5, 0, 1.5});
            seen[post.situation().tick] = post.instant().glimpse;
        }
        const LogPtr log = post.log();
        QCOMPARE(log->worlds().at(0).lastTick, 200 * 60);
        QVERIFY(log->decisionCount() > 100);
        for (const auto& [tick, glimpse] : seen) {
            if (tick % 420 == 0)
                QVERIFY(log->reelAround(1, tick).at(static_cast<double>(tick)).glimpse.world ==
                        glimpse.world);
        }
        const std::vector<Happening> logged = log->happenings(1, 0, 10'000);
        QVERIFY(std::ranges::equal(
            logged, post.history(), [](const Happening& one, const Happening& other) {
                return one.name == other.name && one.text == other.text &&
                       one.cause == other.cause && one.tick - other.tick < kGlimpseTicks + 1;
            }));
    }

    // They run 3 and 4 m a second, and the guard walks over at 60% of that.
    void noisesAndOrdersInEveryTickDoNotHoldAnAgentUp() {
        SampleWorld post("watch_post");
        SampleWorld yard("kennels");
        post.putPlayer({1.5, 0, 1.5});
        for (int tick = 0; tick < 120; ++tick) {
            post.makeNoise({24.5, 0, 5.5}, 10);
            yard.order({.kind = OrderKind::Move,
                        .to = yard.agent("hound").unit,
                        .marker = {13.5, 0, 5.5}});
            post.run(1);
            yard.run(1);
        }
        FOE_COMPARE_NEAR(32.5 - post.body("patroller").position.x, 3.6, 0.4);
        FOE_COMPARE_NEAR(yard.body("hound").position.x - 3.5, 8, 0.1);
    }

    void anOrderToAttackWhatCannotBeGotAtIsRefused() {
        SampleWorld course("obstacle_course");
        const UnitId hound = course.add("hound", {4.5, 0, 16.5});
        const UnitId sentry = course.add("sentry", {27.5, 0, 16.5});
        QCOMPARE(course.order({.kind = OrderKind::Attack, .to = hound, .target = sentry}),
                 OrderOutcome::BadTarget);
    }

    void theSameOrderToAttackAgainAndAgainDoesNotStayItsHand() {
        SampleWorld yard("kennels");
        const Order attack{.kind = OrderKind::Attack,
                           .to = yard.agent("hound").unit,
                           .target = yard.agent("straw_man").unit};
        QVERIFY(yard.runUntil([&] { return yard.order(attack) == OrderOutcome::BadTarget; }));
        QVERIFY(yard.body("straw_man").fallen());
    }

    void aGuardOnItsWayHomeTurnsOnWhoeverHitsIt() {
        SampleWorld post("watch_post");
        post.putPlayer({28.5, 0, 9.5});
        post.world().hurt(post.agent("patroller").unit, post.player(), 1);
        post.walkTo({1.5, 0, 10.5});
        QVERIFY2(post.runUntilIn("patroller", "return"), post.story().c_str());
        post.runFor(2);
        post.world().hurt(post.agent("patroller").unit, post.player(), 1);
        QVERIFY2(post.runUntilIn("patroller", "fight", 1), post.story().c_str());
    }

    void aWorkerFleesAHitFromAfar() {
        SampleWorld yard("woodyard");
        yard.runFor(2);
        yard.putPlayer(yard.body("woodcutter").position + Vec3{0, 0, 9.5});
        yard.world().hurt(yard.agent("woodcutter").unit, yard.player(), 1);
        QVERIFY(yard.runUntilIn("woodcutter", "flee", 1) && yard.runUntilIn("woodcutter", "hide"));
        QVERIFY(yard.apart("woodcutter", "player") >= 12);
    }

    void aWorldHasItsKnownHash() {
        SampleWorld post("watch_post");
        post.putPlayer({27.5, 0, 12.5});
        post.attack(post.agent("patroller").unit);
        post.runFor(60);
        QCOMPARE(hashText(post.battle().result().hash), std::string("43fc00935921f6da"));
    }

    void anyArenaGetsAPlayer() {
        for (const std::string arena : {"", "sealed_crypt", "river_ford"}) {
            SampleWorld world(arena);
            const UnitId sentry = world.add("sentry", world.body("player").position);
            world.attack(sentry);
            QVERIFY2(world.runUntil([&] { return world.situation().find(sentry)->hp < 30; }, 120),
                     world.story().c_str());
        }
    }
};

FOE_TEST(SandboxTest)
#include "sandbox_test.moc"
