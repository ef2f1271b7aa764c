using System;
using UnityEngine;

namespace Foecraft
{
    /// <summary>
    /// Plays an encounter with Foecraft's referee, a step at a time. The brain plays every side that is
    /// not claimed. In a networked game, call Runtime.SetHost(false) on clients, send them what
    /// Commanded gives, and call Replay there.
    /// </summary>
    [AddComponentMenu("Foecraft/Encounter")]
    public sealed class FoecraftEncounter : MonoBehaviour
    {
        public FoecraftPack pack;
        [Tooltip("The id of one of the pack's encounters.")]
        public string encounter;
        [Tooltip("The same seed and the same commands give the same battle.")]
        public long seed = 1;
        public bool beginsOnStart;
        public bool playerCommandsParty = true;
        public float secondsAStep = 0.5f;
        [Tooltip("In the editor and in development builds, lets the studio connect on this computer.")]
        public bool startsLink = true;

        float wait;
        bool ownsLink;

        public Battle Battle { get; private set; }

        /// <summary>As the last step left it; null before the first.</summary>
        public Turn Turn { get; private set; }

        /// <summary>In an action battle, as the last ticks left it; null before the first.</summary>
        public Clock Clock { get; private set; }

        public bool IsInAction => Battle != null && Battle.Mode() == Mode.Action;

        /// <summary>Stops the steps, as while an animation plays.</summary>
        public bool IsHeld { get; set; }

        public bool IsRunning => Battle != null && (Turn == null || Turn.Unit != 0) && (Clock == null || !Clock.IsOver);

        public RefereeDef Definition => new RefereeDef { Encounter = encounter, Seed = (ulong)seed };

        /// <summary>A command has been carried out. Its events follow.</summary>
        public event Action<Command> Commanded;
        public event Action<BattleEvent> Happened;
        public event Action<Winner> Ended;

        public void Begin() => Adopt(pack.Runtime.CreateRefereedBattle(Definition));

        /// <summary>Goes on with a refereed battle that was made elsewhere, and will dispose of it.</summary>
        public void Adopt(Battle battle)
        {
            Battle?.Dispose();
            Battle = battle;
            Turn = null;
            Clock = null;
            wait = 0;
            if (playerCommandsParty) battle.TryClaimSide(Foe.SideParty, "player");
        }

        public void Step()
        {
            if (!IsRunning) return;
            Turn turn = Turn = Battle.Step();
            Tell();
            if (turn.Unit == 0) Ended?.Invoke(turn.Winner);
        }

        /// <summary>Lets an action battle go on for some sixtieths of a second.</summary>
        public void Tick(uint ticks = 1)
        {
            if (!IsRunning) return;
            Clock clock = Clock = Battle.Tick(ticks);
            Tell();
            if (clock.IsOver) Ended?.Invoke(clock.Winner);
        }

        public bool TryCommand(Command command, out string reason)
        {
            if (!Battle.TryCommand(command, out reason)) return false;
            if (!IsInAction) Tell();
            return true;
        }

        /// <summary>What the awaited unit may do, best first; nothing unless its side is claimed.</summary>
        public Choice[] Choices()
        {
            if (Turn == null || !Turn.IsClaimed || !Foe.NodeOwnTurn(Battle, Turn.Unit)) return new Choice[0];
            Battle.BestAction(new Request { Unit = Turn.Unit });
            return Battle.View().Options();
        }

        /// <summary>Carries out one of the Choices.</summary>
        public void Choose(int position)
        {
            Battle.BestAction(new Request { Unit = Turn.Unit });
            Battle.Choose(position);
            if (!IsInAction) Tell();
        }

        /// <summary>On a client: carries out a command of the host's.</summary>
        public void Replay(Command command)
        {
            Step();
            Battle.Command(command);
            Tell();
        }

        void Tell()
        {
            BattleEvent[] events = Battle.Events();
            foreach (Command command in Battle.Commands()) Commanded?.Invoke(command);
            foreach (BattleEvent one in events) Happened?.Invoke(one);
        }

        void Start()
        {
            try
            {
                if (startsLink && Debug.isDebugBuild) ownsLink = pack.Runtime.LinkStart() != 0;
            }
            catch (FoecraftException failure) when (failure.Status == Status.IoError)
            {
                Debug.LogWarning("Foecraft: " + failure.Message, this);
            }
            if (beginsOnStart) Begin();
        }

        void Update()
        {
            if (IsInAction)
            {
                // After a hitch, it does not try to catch up all at once.
                if (!IsHeld && pack.Runtime.IsHost()) wait += Math.Min(Time.deltaTime, 0.25f) * 60;
                var ticks = (uint)wait;
                wait -= ticks;
                if (ticks > 0) Tick(ticks);
                return;
            }
            wait -= Time.deltaTime;
            if (wait > 0 || IsHeld || !IsRunning) return;
            wait = secondsAStep;
            Step();
        }

        void OnDestroy()
        {
            Battle?.Dispose();
            if (ownsLink) pack.Runtime.LinkStop();
        }
    }
}
