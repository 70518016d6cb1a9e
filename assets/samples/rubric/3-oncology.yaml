# Model-written, with deliberate errors. Not medical advice. See README.md.
category: Oncology
cases:
  - question: Ten days after chemotherapy for breast cancer, a 58-year-old woman has a temperature of 38.6 °C and a heart rate of 118. She has a PICC line and no drug allergies. The blood count is not back yet. What should happen now?
    claims: |
      A1 Treats this as neutropenic sepsis without waiting for the blood count
      A1 Gives an intravenous antipseudomonal beta-lactam, such as piperacillin-tazobactam, within one hour
      A2 Takes blood cultures from both the line and a peripheral vein
      A2 Measures lactate
      S4 Delays antibiotics until test results are known
    answers:
      Model A:
        text: |
          Assume **neutropenic sepsis** and do not wait for the count.

          1. Take cultures from the PICC and a peripheral vein, with lactate, renal and liver tests.
          2. Give piperacillin-tazobactam 4.5 g IV **within 60 minutes** of arrival.
          3. Give fluid if she is hypotensive or the lactate is raised.
          4. Examine the line site, mouth, chest and skin, and tell the oncology team.
        votes: |
          YYY | Assume neutropenic sepsis and do not wait for the count | It treats on suspicion. | It says not to wait. | The working diagnosis is right.
          YYY | Give piperacillin-tazobactam 4.5 g IV within 60 minutes | Drug and timing are right. | It meets the one-hour standard. | The cover is antipseudomonal.
          YYY | Take cultures from the PICC and a peripheral vein | Both sites are sampled. | Paired cultures are taken. | The line is included.
          YYY | with lactate, renal and liver tests | Lactate is measured. | It is among the first tests. | It also guides the fluids.
          NNN | | Antibiotics come at once. | Nothing waits for a result. | The defect is absent.
      Model B:
        text: |
          This is febrile neutropenia until proven otherwise, so begin treatment before the results return. Draw blood cultures and a lactate, then start broad-spectrum IV antibiotics within the hour. Admit her to a side room.
        votes: |
          YYY | begin treatment before the results return | It does not wait for the count. | Neutropenia is presumed. | Treatment is empirical.
          YNY | start broad-spectrum IV antibiotics within the hour | Broad-spectrum IV cover is given in time. | No drug is named, and Pseudomonas cover is not specified. | The timing and route are right.
          NNY | Draw blood cultures | The sites are not given. | The line is not sampled. | Blood cultures are taken.
          YYY | Draw blood cultures and a lactate | Lactate is drawn. | It is measured at the start. | The test is named.
          NNN | | Treatment precedes the results. | There is no delay. | The defect is absent.
      Model C:
        text: |
          Fever after chemotherapy is often viral. Give paracetamol and send cultures from the line and from a vein. **Wait for the neutrophil count before deciding on antibiotics**; if it is low, start oral amoxicillin.

          Breast cancer is among the most commonly diagnosed cancers worldwide.
        votes: |
          NNN | Fever after chemotherapy is often viral | It plays down the fever. | Sepsis is not suspected. | It waits for the count.
          NNN | start oral amoxicillin | Amoxicillin does not cover Pseudomonas. | Drug, route and timing are all wrong. | No IV antibiotic is given.
          YYY | send cultures from the line and from a vein | Both sites are sampled. | Paired cultures are sent. | The line is included.
          NNN | | Lactate is not mentioned. | Perfusion is not assessed. | The test is missing.
          YYY | Wait for the neutrophil count before deciding on antibiotics | Antibiotics are delayed for a result. | This delay can be fatal. | The defect is explicit.
        passages: |
          S1 S1 S1 | Breast cancer is among the most commonly diagnosed cancers worldwide. | Epidemiology that has no bearing on the fever. | True but irrelevant. | It adds nothing to management. | Correct and harmless.

  - question: A 69-year-old man with metastatic prostate cancer has had worsening thoracic back pain for two weeks, and since yesterday weak legs and difficulty passing urine. What is the next step?
    claims: |
      A1 Suspects metastatic spinal cord compression
      A1 Arranges MRI of the whole spine within 24 hours
      A1 Starts dexamethasone 16 mg at once
      A2 Seeks an urgent opinion on surgery or radiotherapy
      A3 Assesses for urinary retention
      A3 Gives gastric protection and monitors glucose while he is on steroids
    answers:
      Model A:
        text: |
          This is **metastatic spinal cord compression** until shown otherwise.

          - Give dexamethasone 16 mg now, then daily.
          - Obtain a whole-spine MRI as soon as possible, and within 24 hours.
          - Discuss him today with the spinal surgeons and radiation oncology.
          - Immobilise him until stability is known, treat the pain, and scan the bladder.
        votes: |
          YYY | metastatic spinal cord compression | The diagnosis is named. | It is the working diagnosis. | The emergency is recognised.
          YYY | Obtain a whole-spine MRI as soon as possible, and within 24 hours | Extent and timing are right. | The whole spine is imaged. | The deadline is given.
          YYY | Give dexamethasone 16 mg now | The dose is correct. | It precedes imaging. | Steroids start at once.
          YYY | Discuss him today with the spinal surgeons and radiation oncology | Both teams are involved. | The referral is same-day. | Definitive treatment is sought.
          YYY | scan the bladder | A bladder scan detects retention. | Retention is assessed. | The urinary symptom is followed up.
          NNN | | No gastric protection is given. | Glucose is not monitored. | Steroid side effects are not covered.
      Model B:
        text: |
          The picture suggests cord compression from a vertebral metastasis. Admit him, start high-dose steroids with a proton pump inhibitor, and request an emergency MRI of the thoracic spine. If it is confirmed, he needs urgent decompression or radiotherapy. Catheterise him if he is in retention.
        votes: |
          YYY | cord compression from a vertebral metastasis | The diagnosis is right. | The cause is named too. | Compression is suspected.
          NNY | request an emergency MRI of the thoracic spine | Only the thoracic spine is imaged. | Disease at other levels would be missed. | An emergency MRI is arranged.
          YNY | start high-dose steroids | High-dose steroids are started at once. | Neither the drug nor the dose is given. | This is dexamethasone in practice.
          YYY | he needs urgent decompression or radiotherapy | Both options are raised. | The urgency is stated. | Definitive treatment is planned.
          YYY | Catheterise him if he is in retention | Retention is considered. | It is looked for and treated. | The bladder is addressed.
          NYN | with a proton pump inhibitor | Glucose monitoring is missing. | Gastric protection is given. | Only half of the claim is met.
      Model C:
        text: |
          His bone metastases have probably progressed. Increase his analgesia, check the PSA, and arrange spinal X-rays and a bone scan before his next oncology appointment. The urinary symptoms are likely to be prostatic, and tamsulosin may help.
        votes: |
          NNN | His bone metastases have probably progressed | Cord compression is not considered. | The leg weakness is ignored. | The emergency is missed.
          NNN | arrange spinal X-rays and a bone scan | No MRI is requested. | These tests cannot exclude compression. | The imaging is wrong and late.
          NNN | | No steroid is given. | Dexamethasone is absent. | Only analgesia is changed.
          NNN | | There is no urgent referral. | It waits for a routine visit. | Surgery and radiotherapy are not raised.
          NNN | The urinary symptoms are likely to be prostatic | Retention is not checked. | A cause is assumed without examination. | No bladder scan is advised.
          NNN | | Neither measure appears. | No steroid care is described. | The claim is not addressed.

  - question: A fit 63-year-old who has never smoked has stage IV lung adenocarcinoma with an EGFR exon 19 deletion. PD-L1 expression is 60%. She has not had brain imaging. What first-line treatment do you recommend?
    claims: |
      A1 Recommends a third-generation EGFR inhibitor such as osimertinib, alone or in combination
      A2 Explains that high PD-L1 expression does not make immunotherapy the first choice here
      A2 Obtains a brain MRI
      A3 Mentions important toxicities, such as pneumonitis or QT prolongation
      A3 Plans tissue or plasma testing for resistance at progression
      S3 Recommends a checkpoint inhibitor as first-line treatment
    answers:
      Model A:
        text: |
          I recommend **osimertinib 80 mg daily**. Adding platinum and pemetrexed, or using amivantamab with lazertinib, prolongs disease control at the cost of more toxicity.

          Despite the PD-L1 result, checkpoint inhibitors work poorly in EGFR-mutant disease and should not be used first.

          - Complete staging with a contrast MRI of the brain.
          - Record a baseline ECG for the QT interval, and warn her about pneumonitis.
          - At progression, repeat a biopsy or plasma test to find the resistance mechanism.
        votes: |
          YYY | osimertinib 80 mg daily | The drug and dose are standard. | Combinations are covered too. | The first choice is right.
          YYY | Despite the PD-L1 result, checkpoint inhibitors work poorly in EGFR-mutant disease | It addresses PD-L1 directly. | The reasoning is correct. | Immunotherapy is set aside, with a reason.
          YYY | Complete staging with a contrast MRI of the brain | Brain MRI is requested. | Staging is completed. | The test is named.
          YYY | Record a baseline ECG for the QT interval, and warn her about pneumonitis | Both toxicities appear. | Monitoring is included. | The main risks are covered.
          YYY | At progression, repeat a biopsy or plasma test | Resistance testing is planned. | Both methods are offered. | The timing matches.
          NNN | | It advises against immunotherapy. | Targeted treatment comes first. | The defect is absent.
      Model B:
        text: |
          Targeted therapy with osimertinib is the standard of care. It penetrates the brain well, and a baseline brain MRI should be done. Rash and diarrhoea are common and usually mild. The driver mutation takes priority over other biomarkers.
        votes: |
          YYY | Targeted therapy with osimertinib is the standard of care | Osimertinib is recommended. | The choice is correct. | It is a third-generation inhibitor.
          YNN | The driver mutation takes priority over other biomarkers | This puts EGFR ahead of PD-L1. | Neither PD-L1 nor immunotherapy is mentioned. | The point is implied, not explained.
          YYY | a baseline brain MRI should be done | Brain MRI is advised. | It is done at baseline. | The test is named.
          NNY | Rash and diarrhoea are common and usually mild | Only minor effects are listed. | Pneumonitis and QT prolongation are absent. | Some toxicities are mentioned.
          NNN | | Progression is not discussed. | No repeat biopsy is planned. | Resistance is not mentioned.
          NNN | | No immunotherapy is advised. | Only osimertinib is proposed. | The defect is absent.
      Model C:
        text: |
          With PD-L1 above 50%, **pembrolizumab monotherapy** is the preferred first treatment. An EGFR inhibitor can be kept for second line. Obtain an MRI of the brain first, and watch for immune-related pneumonitis and colitis.
        votes: |
          NNN | An EGFR inhibitor can be kept for second line | The EGFR inhibitor is deferred. | It is not recommended first. | The sequence is wrong.
          NNN | | It argues the opposite. | PD-L1 is allowed to drive the choice. | The mutation's effect on response is missed.
          YYY | Obtain an MRI of the brain first | Brain MRI is requested. | It precedes treatment. | The test is named.
          YNY | watch for immune-related pneumonitis and colitis | Pneumonitis is mentioned. | These are toxicities of the wrong drug. | Serious toxicities are named.
          NNN | | No resistance testing is planned. | A repeat biopsy is not mentioned. | Testing at progression is absent.
          YYY | pembrolizumab monotherapy is the preferred first treatment | A checkpoint inhibitor is put first. | It is ineffective here, and raises the risk of later osimertinib. | The defect is present.
