using UnityEngine;

namespace Foecraft
{
    /// <summary>Gives a behaviour tree the nodes of one unit of an encounter.</summary>
    [AddComponentMenu("Foecraft/Fighter")]
    public sealed class FoecraftFighter : MonoBehaviour
    {
        [Tooltip("Where it fights. For a battle that the game runs, leave it empty and set Nodes.Battle.")]
        public FoecraftEncounter encounter;
        [Tooltip("In an encounter, units count from 1, the party first.")]
        public int unit = 1;

        readonly Fighter fighter = new Fighter();

        public Fighter Nodes
        {
            get
            {
                fighter.Unit = (uint)unit;
                if (encounter != null) fighter.Battle = encounter.Battle;
                return fighter;
            }
        }

        /// <summary>The node that begins its encounter.</summary>
        public bool StartBattle()
        {
            if (!Nodes.StartBattle(encounter.pack.Runtime, encounter.Definition)) return false;
            encounter.Adopt(fighter.Battle);
            return true;
        }
    }
}
