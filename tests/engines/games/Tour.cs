using System;
using System.Collections.Generic;
using System.Linq;
using Foecraft;
using UnityEditor.AssetImporters;

// shipped.cpp has what it must print.
static class Tour
{
    static FoecraftPack pack;

    static void Say(FormattableString line) => Console.WriteLine("> " + FormattableString.Invariant(line));

    static FoecraftEncounter Raid() =>
        new FoecraftEncounter { pack = pack, encounter = "crypt_raid", seed = 7, playerCommandsParty = false };

    static IEnumerable<double> HealthIn(Battle battle) => battle.View().UnitIds().Select(id => battle.View().GetUnit(id).Hp);

    static void Main(string[] arguments)
    {
        var import = new AssetImportContext { assetPath = arguments[0] };
        new FoecraftPackImporter().OnImportAsset(import);
        pack = (FoecraftPack)import.mainObject;
        Say($"reference {pack.Verify()}");
        new FirstDecision { pack = pack }.Start();

        FoecraftEncounter host = Raid();
        var commands = new List<Command>();
        host.Commanded += commands.Add;
        host.Begin();
        while (host.IsRunning) host.Step();
        Say($"fight {host.Turn.Hash & 0x7fffffff}");

        FoecraftEncounter byTree = Raid();
        var fighter = new FoecraftFighter { encounter = byTree };
        fighter.StartBattle();
        while (byTree.IsRunning)
        {
            byTree.Step();
            fighter.unit = (int)byTree.Turn.Unit;
            if (byTree.Turn.IsClaimed && fighter.Nodes.OwnTurn() && fighter.Nodes.PickBestAction()) fighter.Nodes.Execute();
        }
        Say($"tree {byTree.Turn.Hash & 0x7fffffff}");

        FoecraftEncounter client = Raid();
        client.Begin();
        pack.Runtime.SetHost(false);
        client.Step();
        bool picks = new Fighter { Battle = client.Battle, Unit = client.Turn.Unit }.PickBestAction();
        commands.ForEach(client.Replay);
        client.Step();
        if (HealthIn(client.Battle).SequenceEqual(HealthIn(host.Battle)) && !picks) Say($"client follows, and picks nothing");
        pack.Runtime.SetHost(true);

        Say($"{FailureOf(() => byTree.Battle.ClaimSide(Foe.SideParty, "player"))}");
        var idle = new Fighter { Unit = 3 };
        if (!(idle.InBattle() || idle.OwnTurn() || idle.PickBestAction() || idle.Execute())) Say($"out of battle: nothing");
        KeepRange();
        OwnRules(idle);
        ActionBattle();
        PartsAlone();
        Kennels();
        if (FailureOf(() => pack.Runtime.CreateRefereedBattle(new RefereeDef { Encounter = "miror" })).Contains("mirror"))
            Say($"bad id: explained");
    }

    static void Kennels()
    {
        Battle world = pack.Runtime.CreateWorld(new WorldDef { Arena = "kennels" });
        uint hound = world.FindResident("hound");
        world.GiveOrder(new Order { Kind = OrderKind.Move, Receiver = hound, Marker = world.GetResident(1).Home });
        string ordered = world.GetResident(hound).State;
        world = pack.Runtime.CreateWorld(new WorldDef { Saved = world.SaveWorld() });
        world.Tick(300);
        Say($"world: {ordered}, then {world.GetResident(hound).State}");
    }

    static void ActionBattle()
    {
        Battle battle = pack.Runtime.CreateRefereedBattle(new RefereeDef { Encounter = "goblin_rush", Seed = 7 });
        Clock clock;
        do clock = battle.Tick(7); while (!clock.IsOver);
        Say($"action {clock.Hash % 0x80000000}");

        battle = pack.Runtime.CreateRefereedBattle(new RefereeDef { Encounter = "goblin_rush", Seed = 7, PartyIntelligence = 1 });
        battle.SetDriver(1, Driver.Game);
        var knight = new Fighter { Battle = battle, Unit = 1 };
        var deeds = new int[3];
        do
        {
            if (knight.IncomingTelegraph() && knight.ReactToThreat()) deeds[0] = 1;
            else if (knight.TargetInReach() && knight.UseAbility("shield_bash")) deeds[1] = 1;
            else if (knight.TargetInReach() && knight.Attack()) deeds[2] = 1;
        } while (!battle.Tick(1).IsOver);
        Say($"knight does {deeds[0] + deeds[1] + deeds[2]} things");
    }

    static void PartsAlone()
    {
        Battle battle = pack.Runtime.CreateBattle(new BattleDef { Mode = Mode.Action, Encounter = "goblin_rush" });
        battle.SetUnits(new[]
        {
            new Unit { Id = 1, Hp = 9, MaxHp = 9, Position = new Vec3 { X = 9, Z = 6 } },
            new Unit { Id = 2, Side = 1, Hp = 9, MaxHp = 9, Position = new Vec3 { X = 11, Z = 6 }, Profile = "raider" },
            new Unit { Id = 3, Side = 1, Hp = 9, MaxHp = 9, Position = new Vec3 { X = 7, Z = 6 } },
        });
        bool isGrantedOnce = battle.ClaimToken(2, Token.Melee) && !battle.ClaimToken(3, Token.Melee);
        battle.AddThreat(2, 1, 20);
        battle.AddStress(1, 0.9);
        Telegraph shown = battle.BeginTelegraph(new Attack { Unit = 2, Target = 1, Seconds = 0.1, Reach = 3 });
        battle.Tick(1);
        int barks = Array.FindAll(battle.Events(), one => one.Kind == EventKind.Barked).Length;
        Agent agent = battle.GetAgent(2);
        if (isGrantedOnce && agent.HasSlot && agent.Role == GroupRole.Attacker && agent.Tier == Tier.Near &&
            battle.GetDirector().Pace == Pace.Sustain)
            Say($"parts: threat {agent.Threat:F0}, {battle.Telegraphs().Length} telegraph of {shown.Seconds:F1} s, {barks} bark");
    }

    static string FailureOf(Action call)
    {
        try
        {
            call();
            return "";
        }
        catch (FoecraftException failure)
        {
            return failure.Message;
        }
    }

    static void KeepRange()
    {
        Battle battle = pack.Runtime.CreateRefereedBattle(new RefereeDef { Encounter = "mirror", Mode = Mode.Grid, Seed = 7 });
        uint unit = battle.Step().Unit;
        Func<double> gap = () =>
        {
            Vec3 a = battle.View().GetUnit(unit).Position, b = battle.View().GetUnit(9 - unit).Position;
            return Math.Pow(a.X - b.X, 2) + Math.Pow(a.Z - b.Z, 2);
        };
        double before = gap();
        if (new Fighter { Battle = battle, Unit = unit }.KeepRange(9 - unit, 1) && gap() < before) Say($"keeps range");
    }

    static void OwnRules(Fighter fighter)
    {
        Runtime runtime = pack.Runtime;
        Battle battle = fighter.Battle = runtime.CreateBattle();
        battle.SetUnits(new[]
        {
            new Unit { Id = 1, Hp = 90, MaxHp = 100, Position = new UnityEngine.Vector3(1.5f, 2, 3).ToFoecraft() },
            new Unit { Id = 2, Hp = 90, MaxHp = 100 },
            new Unit
            {
                Id = 3, Side = Foe.SideEnemies, Hp = 20, MaxHp = 100, Profile = "coded", Intelligence = 1,
                Statuses = new[] { new HeldStatus { Id = "burning" } },
            },
        });
        Vec3 place = battle.View().GetUnit(1).Position;
        Say($"position {place.X} {place.Y} {place.Z}");
        if (fighter.HasStatus("burning") && !fighter.HasStatus("stunned") &&
            fighter.TestCondition("a.hp < b.hp", 1) && !fighter.TestCondition("a.hp > 20"))
            Say($"has status, and condition holds");
        var request = new Request
        {
            Unit = 3,
            Options = new[]
            {
                new Option { Action = "stab", Target = 1, Damage = 30 },
                new Option { Action = "stab", Target = 2, Damage = 10 },
                new Option { Kind = ActionKind.Guard },
                new Option { Kind = ActionKind.Wait },
            },
        };
        fighter.ActionRequested += action => Say($"game is to {action.Ability} {action.Target}");
        battle.BeginTurn(3);
        fighter.PickBestAction(request.Options);
        fighter.Execute();
        battle.ReportResult(new Result { Unit = 3 });

        runtime.AddScorer("likes_two", view => view.GetOption(0).Target == 2 ? 5 : 0);
        // Nothing but the runtime may be needed to keep a callback alive.
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Say($"scorer {battle.Decide(request).Target}");
        runtime.AddPolicy("last_word", (view, pick) => pick.Option = Array.FindIndex(view.Options(), one => one.Kind == ActionKind.Wait));
        Say($"policy {battle.Decide(request).Kind.ToString().ToLowerInvariant()}");
        runtime.AddCondition("is_afraid", (view, subject) => view.GetValue(subject, "hp") < 25);
        Say($"condition {battle.Decide(request).Kind.ToString().ToLowerInvariant()}");
    }
}
