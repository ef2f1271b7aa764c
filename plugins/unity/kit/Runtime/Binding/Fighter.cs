using System;
using System.Collections.Generic;

namespace Foecraft
{
    /// <summary>
    /// A character as a behaviour tree sees it. Each method is one node, and says whether it succeeded.
    /// Outside a battle they all fail but StartBattle. In a networked game only the host acts.
    /// </summary>
    public sealed class Fighter
    {
        /// <summary>Null between battles.</summary>
        public Battle Battle { get; set; }

        /// <summary>In an encounter, units count from 1, the party first.</summary>
        public uint Unit { get; set; }

        /// <summary>The blackboard: what it last picked or did.</summary>
        public NodeAction Action { get; private set; }

        public Telegraph Telegraph { get; private set; }

        /// <summary>In a battle that the game runs: carry it out, and call Battle.ReportResult.</summary>
        public event Action<NodeAction> ActionRequested;

        public bool InBattle() => Foe.NodeInBattle(Live, Unit);

        public bool OwnTurn() => Foe.NodeOwnTurn(Live, Unit);

        public bool HasStatus(string status) => Foe.NodeHasStatus(Live, Unit, status);

        public bool TestCondition(string condition, uint target = 0) =>
            Foe.NodeTestCondition(Live, Unit, target, condition);

        /// <summary>The options are the game's own, if it has its own rules.</summary>
        public bool PickBestAction(IList<Option> options = null) =>
            Take(Foe.NodePickBestAction(Live, new Request { Unit = Unit, Options = options }));

        public bool Execute() => Take(Foe.NodeExecute(Live, Unit));

        /// <summary>By default, its profile's preferred distance from the nearest foe.</summary>
        public bool KeepRange(uint target = 0, double metres = 0, IList<Option> options = null) =>
            Take(Foe.NodeKeepRange(Live, new Request { Unit = Unit, Options = options }, target, metres));

        /// <summary>
        /// Its best attack on the target, or by default on any foe that it may attack. In an action
        /// battle it claims a token, and without one it fails and waits in line.
        /// </summary>
        public bool Attack(uint target = 0, IList<Option> options = null) =>
            Take(Foe.NodeAttack(Live, new Request { Unit = Unit, Options = options }, target));

        public bool UseAbility(string ability, uint target = 0, IList<Option> options = null) =>
            Take(Foe.NodeUseAbility(Live, new Request { Unit = Unit, Options = options }, ability, target));

        /// <summary>By default, whether any of its attacks reaches its own target.</summary>
        public bool TargetInReach(uint target = 0, string ability = "") =>
            Foe.NodeTargetInReach(Live, Unit, target, ability);

        /// <summary>Whether it has noticed an attack that would hit it, which is then Telegraph.</summary>
        public bool IncomingTelegraph() => (Telegraph = Foe.NodeIncomingTelegraph(Live, Unit)).Unit != 0;

        /// <summary>Dodges that attack, or else blocks it. This needs no result to be reported.</summary>
        public bool ReactToThreat() => Take(Foe.NodeReactToThreat(Live, Unit));

        /// <summary>Joins a new refereed battle, and claims its side for "tree".</summary>
        public bool StartBattle(Runtime runtime, RefereeDef def)
        {
            Battle started = Foe.NodeStartBattle(runtime, Live, Unit, def);
            if (started == null) return false;
            Battle = started;
            started.ClaimSide(started.View().GetUnit(Unit).Side, "tree");
            return true;
        }

        Battle Live => Battle == null || Battle.IsClosed ? null : Battle;

        bool Take(NodeAction action)
        {
            if (!action.Succeeded) return false;
            Action = action;
            if (action.IsForGame) ActionRequested?.Invoke(action);
            return true;
        }
    }
}
